// Package terminal reads keys in raw mode, writes frames, and always hands the
// terminal back as it was found.
package terminal

import (
	"errors"
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/term"
)

// Modes are switched on in this order, and off in reverse: alternate screen,
// hidden cursor, focus reports, marked pastes. Terminals with no alternate screen
// need the clear at the start and the fresh line at the end.
const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?1004h\x1b[?2004h\x1b[H\x1b[2J"
	leaveScreen = "\x1b[0m\r\n\x1b[?2004l\x1b[?1004l\x1b[?25h\x1b[?1049l"
)

// A Mode is what standard input and output can do.
type Mode struct {
	Keyboard bool // Keys come from a person, in real time.
	Watched  bool // Output goes to a terminal.
	Screen   bool // Both, and frames can be drawn over each other.
	Colour   bool
	Unicode  bool // Glyphs beyond ASCII will show.
}

// Detect finds the mode. A game that needs no keys takes none when its output is piped.
func Detect(needsKeys bool) Mode {
	m := Mode{Watched: term.IsTerminal(int(os.Stdout.Fd()))}
	m.Keyboard = term.IsTerminal(int(os.Stdin.Fd())) && (needsKeys || m.Watched)
	m.Screen = m.Keyboard && m.Watched && !isDumb()
	m.Colour = m.Screen && os.Getenv("NO_COLOR") == ""
	m.Unicode = runtime.GOOS == "windows" || isUTF8Locale() && os.Getenv("TERM") != "linux"
	return m
}

// CanErase reports whether file is a terminal on which a line can be rewritten.
func CanErase(file *os.File) bool { return term.IsTerminal(int(file.Fd())) && !isDumb() }

func isDumb() bool { return os.Getenv("TERM") == "dumb" }

func isUTF8Locale() bool {
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if locale := strings.ToLower(os.Getenv(name)); locale != "" {
			return strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8")
		}
	}
	return false
}

// A Terminal is standard input and output for the length of a game.
type Terminal struct {
	Mode
	system
	found      *term.State // The settings to go back to.
	entered    bool
	cols, rows int

	keys     decoder
	buffer   [256]byte
	unread   []byte
	lastByte time.Time
	ticked   bool // The last thing done was to return Tick.

	unwritten []byte
	quit      chan struct{} // Closed by a signal to quit.
	failure   error
	listening chan error
	claimed   atomic.Bool // By Open or by a signal, whichever is first.
}

// New returns a terminal that is not yet taken over. Subscribing to signals takes
// as long as loading a map, so that begins now, in the background.
func New(mode Mode) *Terminal {
	t := &Terminal{Mode: mode, quit: make(chan struct{}), listening: make(chan error, 1)}
	go func() { t.listening <- t.listen() }()
	return t
}

// Open takes the terminal over. Defer Close, which gives it back even in a panic.
func (t *Terminal) Open() error {
	if err := <-t.listening; err != nil {
		return err
	}
	if t.claimed.Swap(true) {
		select {} // A signal came first, and is ending the program.
	}
	return t.enter()
}

// signalQuit is called once, for the first signal to quit.
func (t *Terminal) signalQuit() {
	if !t.claimed.Swap(true) {
		os.Exit(1) // There is nothing to hand back yet, and a map may be slow to come.
	}
	close(t.quit)
}

// enter may run again, after a suspend.
func (t *Terminal) enter() error {
	if t.Keyboard {
		if t.awaitForeground(); t.isQuitting() {
			return nil
		}
		found, err := term.MakeRaw(int(os.Stdin.Fd()))
		if err != nil {
			return err
		}
		if t.found == nil {
			t.found = found
		}
		t.prepareOutput()
	}
	t.measure()
	if t.Screen && !t.entered {
		t.unwritten = append(t.unwritten, enterScreen...)
	}
	t.entered = true
	return nil
}

func (t *Terminal) leave() {
	if t.Screen && t.entered {
		t.unwritten = append(t.unwritten, leaveScreen...)
	}
	t.flush()
	if t.Keyboard && t.entered {
		t.restoreOutput()
		term.Restore(int(os.Stdin.Fd()), t.found) // This fails only after a hang-up.
	}
	t.entered = false
}

// Close returns an error if output was lost, other than to a reader that left.
func (t *Terminal) Close() error {
	t.leave()
	if t.Watched || errors.Is(t.failure, syscall.EPIPE) {
		return nil
	}
	return t.failure
}

// measure reports whether the size has changed.
func (t *Terminal) measure() bool {
	cols, rows, err := term.GetSize(int(os.Stdout.Fd()))
	if err != nil || cols == 0 || rows == 0 { // A serial line has no size.
		cols, rows = 80, 24
	}
	changed := cols != t.cols || rows != t.rows
	t.cols, t.rows = cols, rows
	return changed
}

func (t *Terminal) Size() (cols, rows int) { return t.cols, t.rows }

// Print sends a frame in one write. With nobody at the keys, frames go in batches.
func (t *Terminal) Print(frame []byte) {
	if t.entered || !t.Screen { // Otherwise the screen is the shell's.
		t.unwritten = append(t.unwritten, frame...)
	}
	if t.Keyboard || len(t.unwritten) >= 64<<10 {
		t.flush()
	}
}

func (t *Terminal) flush() {
	switch {
	case len(t.unwritten) == 0 || t.failure != nil:
	case t.Screen:
		_, t.failure = os.Stdout.Write(t.unwritten)
	default:
		t.failure = writeToPipe(t.unwritten, t.quit)
	}
	t.unwritten = t.unwritten[:0]
	if t.failure != nil {
		t.unwritten = nil // An abandoned write may still be reading it.
	}
}

// writeToPipe gives up after a signal to quit, since a full pipe may never be read.
func writeToPipe(data []byte, quit <-chan struct{}) error {
	done := make(chan error, 1)
	go func() {
		_, err := os.Stdout.Write(data)
		done <- err
	}()
	select {
	case err := <-done:
		return err
	case <-quit:
	}
	select {
	case err := <-done:
		return err
	case <-time.After(time.Second / 2):
		return syscall.EPIPE
	}
}

// Next waits for a key, or for the deadline if there is one. Without a keyboard
// nobody is watching the clock, so a deadline comes at once.
func (t *Terminal) Next(deadline time.Time) Event {
	for {
		if t.isQuitting() || t.failure != nil {
			return Quit
		}
		// A tick goes before waiting keys, but never twice running: neither can starve the other.
		if !deadline.IsZero() && (!t.Keyboard || !t.ticked && !time.Now().Before(deadline)) {
			t.ticked = true
			return Tick
		}
		t.ticked = false
		switch event := t.nextKey(deadline); {
		case event == suspend && t.Keyboard:
			return t.suspend()
		case event == none, event == suspend:
		case t.Keyboard || event != Enter && event != Escape && event != Disturbed:
			return event
		}
	}
}

func (t *Terminal) nextKey(deadline time.Time) Event {
	if len(t.unread) == 0 {
		t.flush()
		patience := t.keys.patience()
		giveUp := t.lastByte.Add(patience)
		if patience > 0 && (deadline.IsZero() || giveUp.Before(deadline)) {
			deadline = giveUp
		}
		n, event := t.read(t.buffer[:], deadline)
		if n == 0 {
			if event == none && patience > 0 && !time.Now().Before(giveUp) {
				return t.keys.silence()
			}
			return event
		}
		t.unread, t.lastByte = t.buffer[:n], time.Now()
	}
	for len(t.unread) > 0 {
		event := t.keys.feed(t.unread[0])
		t.unread = t.unread[1:]
		if event != none {
			return event
		}
	}
	return none
}

func (t *Terminal) isQuitting() bool {
	select {
	case <-t.quit:
		return true
	default:
		return false
	}
}
