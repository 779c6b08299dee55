package main

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"snake/internal/screen"
	"snake/internal/terminal"
)

// A console is where keys come from and frames go.
type console interface {
	Size() (cols, rows int)
	Print(frame []byte)
	Next(deadline time.Time) terminal.Event
}

// play is the loop that every screen shares: reprint, wait, take a turn.
func play(term console, session *screen.Session) {
	for {
		term.Print(session.Frame(term.Size()))
		if session.Done() {
			return
		}
		if event := term.Next(session.Deadline()); event == terminal.Tick {
			session.Tick() // In real time, the clock makes the move,
		} else {
			session.Handle(event) // and a key steers. With no clock, the key does both.
		}
	}
}

// sit runs the loop on the real terminal, from the screen that open brings up.
// Its deferred calls run in a panic too: the terminal is handed back, the game
// is saved and the bots are stopped.
func sit(setup screen.Setup, open func(*screen.Session) error) (err error) {
	term, session := terminal.New(setup.Mode), screen.New(setup)
	defer func() {
		result, warning, failure := session.Close()
		if result != "" {
			fmt.Println(result)
		}
		if warning != nil {
			fmt.Fprintln(os.Stderr, warning)
		}
		err = errors.Join(err, failure)
	}()
	if err := open(session); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Close()) }()
	if err := term.Open(); err != nil {
		return err
	}
	debug.SetGCPercent(25) // Play makes next to no garbage, so a small heap costs nothing.
	play(term, session)
	return nil
}
