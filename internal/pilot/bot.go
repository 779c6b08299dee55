package pilot

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"time"

	"snake/internal/grid"
	"snake/internal/shell"
	"snake/internal/text"
)

const (
	// patience is how long a bot may take over one answer.
	patience = 4 * time.Second
	// glance is how long Next waits, so that keys are still read while a bot thinks.
	glance = 20 * time.Millisecond
)

// ErrThinking is Next's answer when a bot has not answered yet. Ask again.
var ErrThinking = errors.New("the bot is thinking")

// A Bot is a program in any language. Each turn it reads the board's rows and
// an empty line, and writes one line: up, down, left or right.
type Bot struct {
	game    grid.View
	me      grid.Player
	command string
	process *shell.Process
	stdout  *bufio.Reader
	board   []byte
	asked   time.Time // Zero unless an answer is awaited.
	replies chan string
}

// BotMaker starts command for each snake that it drives.
func BotMaker(command string) Maker {
	return Maker{command, func(game grid.View, me grid.Player) (Pilot, error) {
		process, err := shell.Start(command)
		if err != nil {
			return nil, fmt.Errorf("bot %s could not start: %w", text.Quote(command), err)
		}
		return &Bot{game: game, me: me, command: command, process: process, stdout: bufio.NewReader(process.Stdout), replies: make(chan string, 1)}, nil
	}}
}

func (b *Bot) Next() (grid.Dir, error) {
	if b.asked.IsZero() {
		b.ask()
	}
	select {
	case reply := <-b.replies:
		b.asked = time.Time{}
		answer := strings.TrimSpace(reply)
		if dir, ok := grid.ParseDir(strings.ToLower(answer)); ok {
			return dir, nil
		}
		if reply == "" {
			b.process.Stop(time.Second)
			return 0, b.fail("exited without answering (%v)", b.process.State())
		}
		return 0, b.fail("answered %s, not up, down, left or right", text.Quote(answer))
	case <-time.After(glance):
		if time.Since(b.asked) < patience {
			return 0, ErrThinking
		}
		return 0, b.fail("was silent for %v; does it read the whole board, and flush its answer?", patience)
	}
}

// ask sends the board, on which the bot's snake and the first trade bytes.
func (b *Bot) ask() {
	b.board = append(b.game.Map().Append(b.board[:0]), '\n')
	if b.me != 0 {
		for i, c := range b.board {
			switch grid.Cell(c) {
			case b.me.Head():
				b.board[i] = byte(grid.Head)
			case b.me.Body():
				b.board[i] = byte(grid.Body)
			case grid.Head:
				b.board[i] = byte(b.me.Head())
			case grid.Body:
				b.board[i] = byte(b.me.Body())
			}
		}
	}
	b.asked = time.Now()
	go func() {
		b.process.Stdin.Write(b.board) // If this fails the bot has gone, and the read finds nothing.
		line, _ := b.stdout.ReadSlice('\n')
		b.replies <- string(line)
	}()
}

// fail stops the bot first, so that its stderr is complete.
func (b *Bot) fail(cause string, args ...any) error {
	b.Close()
	message := fmt.Sprintf("bot \"%s\" %s", text.Printable(b.command), fmt.Sprintf(cause, args...))
	if lines := b.process.Stderr(); len(lines) > 0 {
		message += "\nThe end of its stderr:\n  " + strings.Join(lines, "\n  ")
	}
	return errors.New(message)
}

func (b *Bot) Path() []grid.Point { return nil }

// Close ends the bot and all that it started.
func (b *Bot) Close() error {
	b.process.Stop(0)
	return nil
}
