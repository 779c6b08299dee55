package main

import "snake/internal/screen"

// play is the loop that every screen shares. The terminal is in raw mode, so a
// key arrives as soon as it is pressed, with no Enter and no echo.
func play(term screen.Console, session *screen.Session) {
	for {
		// Print the whole frame again, in one write.
		frame := session.Frame(term.Size())
		term.Print(frame)
		if session.Done() {
			return
		}

		// Read a key. In real time, wait no longer than the next tick of the clock.
		key := term.Next(session.Deadline())
		session.Handle(key)

		// Take the turn: one for a key or a tick, none in a pause, several when sped up.
		for game, dirs := range session.DueTurns {
			game.Turn(dirs)
		}
	}
}
