package grade

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"snake/internal/grid"
	"snake/internal/shell"
	"snake/internal/text"
)

// habits are how a program wants its keys.
type habits struct {
	capitals, enter bool
	opening         opening
	lead            grid.Dir // Pressed first if there is no first board.
}

// An opening is what a program prints before it reads a key.
type opening uint8

const (
	oneBoard opening = iota
	noBoard
	twoBoards // It sets off by itself.
	openings
)

// everySpelling is a key as any program takes it.
func everySpelling(dir grid.Dir) string {
	return habits{enter: true}.input(dir) + habits{enter: true, capitals: true}.input(dir)
}

func (h habits) letters(dirs ...grid.Dir) string {
	var letters strings.Builder
	for _, dir := range dirs {
		letters.WriteByte(dir.Key())
	}
	if h.capitals {
		return strings.ToUpper(letters.String())
	}
	return letters.String()
}

func (h habits) input(dirs ...grid.Dir) string {
	if h.enter {
		return strings.Join(strings.Split(h.letters(dirs...), ""), "\n") + "\n"
	}
	return h.letters(dirs...)
}

const (
	startPatience = 4 * time.Second // For the first board, which may need an interpreter to start.
	patience      = 3 * time.Second // For each next one.
	endPatience   = time.Second / 2 // For one that should not come.

	maxRunTime = 30 * time.Second

	// With nothing new in this much output, it would go on for ever.
	maxRepeats = 20
	maxJunk    = 4 * text.MiB
	maxLine    = 64 << 10
)

// An ending is why a program shows no more boards.
type ending uint8

const (
	exited  ending = iota
	crashed        // By a signal, or what Windows has for one.
	silent
	repeats // The same board.
	floods  // Other text.
)

// A program is one run of the command.
type program struct {
	ctx context.Context
	*shell.Process
	stderr shell.Tail // Complete once it is stopped.
	boards chan *grid.Map
	done   chan struct{}
	ending ending

	// These are the reader's until it closes boards.
	cutter
	flood ending
	first []string // The start of its output.
}

// startProgram sends all the input. layout is nil if it is not yet known.
func (g *grader) startProgram(input string) (*program, error) {
	p := &program{ctx: g.ctx, boards: make(chan *grid.Map, 16), done: make(chan struct{})}
	var err error
	p.Process, err = shell.Start(g.command, &p.stderr, "PYTHONUNBUFFERED=1")
	if err != nil {
		return nil, err
	}
	p.layout = g.layout
	go func() {
		io.WriteString(p.Stdin, input) // A program may well stop reading.
		p.Stdin.Close()
	}()
	go p.read()
	return p, nil
}

// read passes on each board that differs from the one before.
func (p *program) read() {
	defer close(p.boards)
	output := bufio.NewReaderSize(p.Stdout, maxLine)
	var last *grid.Map
	for junk, same := 0, 0; ; {
		data, err := output.ReadSlice('\n')
		junk += len(data) + 16 // So that empty lines count too.
		for _, line := range p.split(string(data)) {
			if len(p.first) < 12 {
				p.first = append(p.first, line)
			}
			board := p.add(line)
			if board == nil {
				continue
			}
			same++
			if last == nil || !slices.Equal(last.Cells, board.Cells) {
				last, junk, same = board, 0, 0
				select {
				case p.boards <- board:
				case <-p.done:
					return
				}
			}
		}
		switch {
		case same > maxRepeats:
			p.flood = repeats
		case junk > maxJunk:
			p.flood = floods
		case err == nil || err == bufio.ErrBufferFull:
			continue
		}
		return
	}
}

// next returns nil if no more boards come, and then notes why.
func (p *program) next(wait time.Duration) *grid.Map {
	select {
	case board, open := <-p.boards:
		if open {
			return board
		}
		p.ending = p.flood
	case <-time.After(wait):
		p.ending = silent
	case <-p.ctx.Done():
		p.ending = silent
	}
	if p.ending == exited {
		p.Stop(endPatience)
		if code := uint32(p.State().ExitCode()); code > 128 && code < 160 || code >= 0xC0000000 { // 128 and a signal, -1, or an exception.
			p.ending = crashed
		}
	}
	p.stop()
	return nil
}

func (p *program) stop() {
	p.Stop(0)
	select {
	case <-p.done:
	default:
		close(p.done)
	}
	for range p.boards { // The reader has finished when this closes.
	}
}

// howItEnded finishes a sentence that begins "the program".
func (p *program) howItEnded() string {
	switch {
	case p.ending == silent:
		return "hangs"
	case p.ending == repeats:
		return "prints the same board for ever"
	case p.ending == floods:
		return "prints for ever"
	case p.hasCrashed():
		return fmt.Sprintf("crashed (%v)", p.State())
	}
	return "ended"
}

// hasCrashed also counts a failure with a message, as Python and Go crash.
func (p *program) hasCrashed() bool {
	return p.ending == crashed || p.ending == exited && !p.State().Success() && len(p.complaints()) > 0
}

// complaints is the end of stderr, less the shell's not knowing Windows' commands.
func (p *program) complaints() []string {
	return slices.DeleteFunc(p.stderr.Lines(), func(line string) bool {
		line = strings.ToLower(line)
		return strings.Contains(line, "cls: ") || strings.Contains(line, "pause: ")
	})
}
