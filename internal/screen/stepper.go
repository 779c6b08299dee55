package screen

import (
	"fmt"
	"slices"
	"time"

	"snake/internal/catalog"
	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/terminal"
	"snake/internal/text"
	"snake/internal/view"
)

// leap is how many moves the up and down keys skip.
const leap = 100

// The stepper is the screen that goes through a game a move at a time, forwards
// and back: a new game with the x-ray, or the games of a replay.
type stepper struct {
	*Session
	xray     bool
	restart  func() error        // Nil for a replay.
	games    []*replay.Recording // Nil for a new game.
	at       int
	reported error
	back     func() // Nil unless it shows the game that has just ended.
}

func (s *Session) Learn(source catalog.Source, players match.Players) error {
	st := &stepper{Session: s, xray: true}
	st.restart = func() error {
		err := s.start(st, source, match.Plan{Players: players, Recorded: true})
		if err == nil {
			st.afterTurn()
			st.afterEvent()
		}
		return err
	}
	return st.restart()
}

func (s *Session) Replay(path string) error {
	source, err := text.ReadFile(path, replay.MaxBytes)
	if err != nil {
		return err
	}
	games, err := s.Engine.ReadReplay(replay.NewReader(path, source))
	if err != nil {
		return err
	}
	st := &stepper{Session: s, games: games}
	st.playFrom(0)
	return nil
}

func (st *stepper) keys() []binding {
	if st.games != nil {
		return st.replayKeys()
	}
	steerHint := st.steeringHint()
	table := []binding{
		{keys: steeringKeys(st.match.Level.Steer), needs: isSteered, doKey: st.moveOnce, hint: steerHint, help: steerHint},
		{needs: isSteered, doKey: st.moveOnce, hint: "Space straight on", help: "Space  straight on, or the pilot's move"},
		{needs: isWatched, doKey: st.moveOnce, hint: "Space the pilot's move  steer to take over"},
		{keys: keys('u'), do: func() { st.step(-1) }, hint: "u undo", help: "u  undo"},
	}
	say := func(line view.Line) { st.showText(line.Text, "") }
	menu := func() error { return st.menuAt(xray) }
	return slices.Concat(table, st.resultKeys(say), st.againKeys(st.restart, menu))
}

func (st *stepper) replayKeys() []binding {
	return []binding{
		{keys: keys(terminal.Escape, terminal.Enter, 'm'), needs: isRerun, do: func() { st.back() },
			hint: "Esc back", help: "Esc  back to the result"},
		{keys: keys(' ', 'p'), needs: isMoving, do: st.clock.stop, hint: "Space pause", help: "Space  pause and play"},
		{keys: keys(' ', 'p'), do: st.run, hint: "Space play", hintIn: isPaused},
		{keys: compassKeys, doKey: st.stepByKey,
			hint: "Left/Right step", help: fmt.Sprintf("Left Right  step    Up Down  %d moves", leap)},
		{keys: speedKeys, doKey: st.changeSpeed, hint: "+/- speed", hintIn: isMoving | isPaused, help: "+ -  speed"},
		{keys: keys('x'), do: func() { st.xray = !st.xray }, hint: "x x-ray", help: "x  x-ray"},
		{keys: keys('e'), do: func() { st.step(len(st.match.Recording.Turns)) }, help: "e  to the end"},
		{keys: keys('r'), do: func() { st.playFrom(0) }, hint: "r again", hintIn: isOver, help: "r  to the start"},
	}
}

func (st *stepper) facts() facts {
	f := st.state()
	f.add(isRerun, st.back != nil)
	return f
}

func (st *stepper) state() facts {
	switch {
	case st.match.Over():
		return isOver
	case st.games == nil && st.match.People() > 0:
		return isSteered
	case st.games == nil:
		return isWatched
	case st.clock.isRunning():
		return isMoving
	}
	return isPaused
}

func (st *stepper) load(at int) {
	st.show(st, st.Engine.Replay(st.games[at]))
	st.at = at
	st.printStart()
}

func (st *stepper) playFrom(game int) {
	st.load(game)
	st.run()
}

func (st *stepper) run() { st.clock.start(st.clock.period(st.match.Tick())) }

func (st *stepper) changeSpeed(key terminal.Event) {
	st.clock.changeSpeed(key)
	if st.clock.isRunning() {
		st.run()
	}
}

func (st *stepper) stepByKey(key terminal.Event) {
	dir, _ := direction(key)
	st.step([...]int{grid.Up: -leap, grid.Right: 1, grid.Down: leap, grid.Left: -1}[dir])
}

// step goes forwards or back, and at either end into the game after or before.
func (st *stepper) step(moves int) {
	st.clock.stop()
	switch m := st.match; {
	case moves > 0 && m.Over() && st.at+1 < len(st.games):
		st.load(st.at + 1)
	case moves < 0 && m.Moves() == 0 && st.at > 0:
		st.load(st.at - 1)
		st.match.Seek(len(st.match.Recording.Turns))
	default:
		m.Seek(m.Moves() + moves)
		st.afterTurn()
	}
}

func (st *stepper) tick() {
	if !st.match.Over() {
		_, st.turnsDue = st.clock.pace(st.match.Tick())
		return
	}
	st.printEnding()
	st.clock.stop()
	if st.at+1 < len(st.games) {
		st.playFrom(st.at + 1)
	} else {
		st.done = !st.Mode.Screen
	}
}

func (st *stepper) afterTurn() {
	if st.games != nil {
		st.printBoard()
		return
	}
	st.askPilots() // So that the x-ray shows a pilot's plan before its move.
	if !st.Mode.Screen {
		st.plain = append(st.plain, st.render(80, 24)...)
	}
}

// afterEvent leaves time to read how a game ended, before the next.
func (st *stepper) afterEvent() {
	if failure := st.match.Failure; failure != st.reported && st.match.Over() {
		st.reported = failure
		st.report(failure)
	}
	if st.match.Over() && st.clock.isRunning() {
		st.clock.start(time.Second)
	}
}

func (st *stepper) draw(frame *view.Frame, scene *view.Scene) {
	m := st.match
	scene.Title = m.Stage.Title(m.Level.Name)
	scene.Path = m.Paths(scene.Path)
	if st.games != nil {
		scene.Note = fmt.Sprintf("move %d/%d%s", m.Moves(), len(m.Recording.Turns), st.clock.label())
	}
	if len(st.games) > 1 && m.Stage.Of == 0 {
		scene.Note = fmt.Sprintf("game %d/%d %s", st.at+1, len(st.games), scene.Note)
	}
	switch st.state() {
	case isOver:
		scene.Message = view.Verdict(m)
	case isPaused:
		scene.Message = view.Line{Style: view.Strong, Text: "Paused."}
	}
	if st.xray {
		frame.XRay(scene, m.Distances())
	} else {
		frame.Scene(scene)
	}
}

// Nothing is lost here by looking away.
func (st *stepper) pause() {}

func (st *stepper) leave() {
	if st.back != nil {
		st.back()
		st.Session.leave()
	} else if st.games == nil {
		st.endMatch()
		st.rememberGame(xray, "")
	}
}
