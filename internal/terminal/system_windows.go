package terminal

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/windows"
)

// QuitSignals are how Ctrl-Break and closing the window arrive.
var QuitSignals = []os.Signal{syscall.SIGINT, syscall.SIGTERM}

// sizePoll is how often the size is read, since Windows has no signal for it.
const sizePoll = 200 * time.Millisecond

// system reads in a goroutine, because a console read cannot be given a deadline.
type system struct {
	input      chan []byte
	outputMode uint32
}

func (t *Terminal) listen() error {
	signalled, _ := signal.NotifyContext(context.Background(), QuitSignals...)
	context.AfterFunc(signalled, t.signalQuit)
	return nil
}

// readAhead starts with the first read, when the console is already raw.
func (t *Terminal) readAhead(size int) {
	defer close(t.input)
	for {
		buffer := make([]byte, size)
		n, err := os.Stdin.Read(buffer)
		t.input <- buffer[:n]
		if err != nil && (err != io.EOF || !t.Keyboard) { // On a console, EOF is only Ctrl-Z.
			return
		}
	}
}

// read returns some bytes, or an event, or neither once the deadline has passed.
func (t *Terminal) read(buffer []byte, deadline time.Time) (int, Event) {
	if t.input == nil {
		t.input = make(chan []byte)
		go t.readAhead(len(buffer))
	}
	wait := sizePoll
	if !deadline.IsZero() {
		wait = min(wait, time.Until(deadline))
	}
	select {
	case data, open := <-t.input:
		if !open {
			return 0, Quit
		}
		return copy(buffer, data), none
	case <-t.quit:
	case <-time.After(max(wait, time.Microsecond)):
	}
	if t.measure() {
		return 0, Disturbed
	}
	return 0, none
}

// suspend only pauses, since Windows has no job control.
func (t *Terminal) suspend() Event { return Disturbed }

func (t *Terminal) awaitForeground() {}

// prepareOutput makes the console obey escape codes. term.MakeRaw sets only the input.
func (t *Terminal) prepareOutput() {
	if t.Watched && windows.GetConsoleMode(windows.Stdout, &t.outputMode) == nil {
		windows.SetConsoleMode(windows.Stdout, t.outputMode|windows.ENABLE_PROCESSED_OUTPUT|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING)
	}
}

func (t *Terminal) restoreOutput() {
	if t.Watched {
		windows.SetConsoleMode(windows.Stdout, t.outputMode)
	}
}
