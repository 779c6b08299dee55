package terminal

import (
	"os"
	"syscall"
	"time"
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
