package terminal

import (
	"os"
	"time"

	"golang.org/x/term"
)

// Print sends a frame in one write. With nobody at the keys, frames go in batches.
func (t *Terminal) Print(frame []byte) {
	if t.entered || !t.Screen { // Otherwise the screen is the shell's.
		t.unwritten = append(t.unwritten, frame...)
	}
	if t.Keyboard || len(t.unwritten) >= 64<<10 {
		t.flush()
	}
}

// flush lets go of the game while it writes, since a stopped terminal or a full pipe may hold it for ever.
func (t *Terminal) flush() {
	if len(t.unwritten) > 0 && t.failure == nil {
		t.playing.Unlock()
		_, err := os.Stdout.Write(t.unwritten)
		t.playing.Lock()
		t.failure = err
	}
	t.unwritten = t.unwritten[:0]
}

// rescue follows a signal to quit. If the program is still there after a moment, and
// is held up in a write, it saves the game and hands the terminal back in its place.
func (t *Terminal) rescue() {
	const moment = 300 * time.Millisecond
	time.Sleep(moment)
	t.playing.Lock()
	t.Save()
	if t.Keyboard && t.entered {
		term.Restore(int(os.Stdin.Fd()), t.found)
	}
	time.AfterFunc(2*moment, func() { os.Exit(0) })
	if t.Screen && t.entered {
		os.Stdout.WriteString(leaveScreen) // If the terminal wakes up in time.
	}
	os.Exit(0)
}
