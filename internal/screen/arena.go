package screen

import (
	"time"

	"snake/internal/atlas"
	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/terminal"
)

// A phase is where a round stands.
type phase uint8

const (
	waiting phase = iota // For the first key.
	running
	paused
	resuming // Counting down.
	over
)

const (
	countdownBeats, countdownBeat = 3, 400 * time.Millisecond
	blinkBeats, blinkBeat         = 2 * 5, 150 * time.Millisecond
)

// The arena is the screen on which games are played.
type arena struct {
	*Session
	source   atlas.Source
	crew     match.Crew
	campaign *campaign // Nil for a single map.
	menu     bool      // The list of modes stands beside the board, until the first move.
	showPath bool
	wins     [grid.MaxSnakes]int
	round
}

// A round is all that starts afresh with each game.
type round struct {
	match    *match.Match
	phase    phase
	beats    int // Left in the countdown or the blinking.
	clock    clock
	steering steering
	record   record
	captions captions
}

// Play puts a map in the arena.
func (s *Session) Play(source atlas.Source, crew match.Crew) error {
	return (&arena{Session: s, source: source, crew: crew}).open()
}

// open starts a round. If the map cannot be read, all stays as it was.
func (a *arena) open() error {
	m, err := a.start(a.source, match.Plan{Crew: a.crew, Stage: a.campaign.nextStage()})
	if err != nil {
		return err
	}
	err = a.switchTo(a)
	a.round = round{match: m, clock: clock{speed: a.clock.speed}}
	if a.campaign != nil {
		a.campaign.enter(m.Level)
	}
	a.record = a.findRecord()
	a.printStart(m, m.Stage, m.Level.Name)
	switch {
	case m.Over():
		a.finish()
	case m.People() == 0 || !a.isClocked():
		a.run()
	default:
		a.enter(waiting)
	}
	return err
}

// isClocked reports whether the snakes move by themselves, rather than once a key.
func (a *arena) isClocked() bool {
	return a.match.People() == 0 || a.Mode.Keyboard && a.match.Tick() > 0
}

// isIdle reports whether nothing would be lost by leaving.
func (a *arena) isIdle() bool {
	return a.phase == over || a.phase == waiting || a.match.Moves() == 0 && !a.isClocked()
}

func (a *arena) deadline() time.Time { return a.clock.due }

func (a *arena) enter(phase phase) {
	a.phase = phase
	a.clock.stop()
	a.writeCaptions()
}

func (a *arena) run() {
	a.enter(running)
	if a.isClocked() {
		a.clock.start(a.clock.period(a.match.Tick()))
	}
}

// pause spares a player the moves that they cannot see.
func (a *arena) pause() {
	if (a.phase == running || a.phase == resuming) && a.isClocked() && a.match.People() > 0 {
		a.enter(paused)
	}
}

func (a *arena) key(key terminal.Event) {
	if a.Mode.Keyboard && a.command(key) {
		return
	}
	switch a.phase {
	case over:
		// Keys that were in flight at the crash must not dismiss the result.
		if _, _, steers := direction(key, a.match.Level.Steer); steers && a.beats == 0 && a.match.Tick() > 0 {
			a.goOn()
		}
	case waiting:
		if a.steering.press(key, a.match) || key == ' ' {
			a.run()
		}
	case running, resuming:
		watching := a.match.People() == 0
		if a.steering.press(key, a.match) && watching && a.match.People() > 0 {
			a.clock = clock{}
			a.run()
		}
		for !a.isClocked() && a.phase == running && !a.turn() {
		}
	}
}

// command reports whether key has a meaning here other than to move.
func (a *arena) command(key terminal.Event) bool {
	watching := a.match.People() == 0
	switch {
	case key == 'r':
		a.report(a.open())
	case key == 'p' && a.phase == paused && !watching:
		a.enter(resuming)
		a.beats = countdownBeats
		a.clock.start(countdownBeat)
	case key == 'p' && a.phase == paused:
		a.run()
	case key == 'p' && a.isClocked() && !a.isIdle():
		a.enter(paused)
	case key == terminal.Enter && a.phase == over:
		if a.hasNextLevel() {
			a.goOn()
		}
	case key == 'v' && a.isPiloted():
		a.showPath = !a.showPath
	case watching && a.clock.changeSpeed(key):
		if a.writeCaptions(); a.phase == running {
			a.run()
		}
	case key == 'm' && a.Mode.Screen:
		a.report(a.Menu())
	case !a.Mode.Screen || !a.isIdle():
		return false
	case a.campaign != nil && (key == 'b' || key == 'n'):
		a.chooseLevel(key)
	default:
		return a.showsMenu() && a.choose(key)
	}
	return true
}

func (a *arena) isPiloted() bool { return a.match.Pilot(grid.Player(a.match.Snakes()-1)) != nil }

func (a *arena) tick() {
	switch a.phase {
	case running:
		turned := false
		a.clock.play(a.match.Tick(), func() bool {
			turned = a.turn()
			return turned && a.phase == running
		})
		if turned && a.phase == running { // Otherwise a bot is thinking, and the tick stays due.
			a.clock.advance(a.clock.period(a.match.Tick()))
		}
	case resuming:
		if a.beats--; a.beats == 0 {
			a.run()
		} else {
			a.clock.advance(countdownBeat)
		}
	case over:
		if a.beats--; a.beats > 0 {
			a.clock.advance(blinkBeat)
		} else if a.clock.stop(); !a.Mode.Screen || a.hasNextLevel() && a.match.Pilot(0) != nil {
			a.goOn()
		}
	}
}

// turn is one pass of direction, turn, reprint. It is false while a bot is thinking.
func (a *arena) turn() bool {
	m := a.match
	if m.Ready() {
		m.Turn(a.steering.take(m))
		a.printBoard(m)
		a.ring(m)
	} else if !m.Over() {
		return false
	}
	if m.Over() {
		a.finish()
	} else if a.clock.due.IsZero() && a.isClocked() { // The last person is out, and pilots play on.
		a.run()
	}
	return true
}

// finish keeps the board on screen, with the result.
func (a *arena) finish() {
	m := a.match
	a.settle()
	switch {
	case !a.Mode.Screen && !a.hasNextLevel():
		a.done = true
	case !a.Mode.Screen:
		a.beats = 1
		a.clock.start(0)
	case m.Failure != nil:
		a.report(m.Failure)
	case m.Tick() > 0 || a.hasNextLevel():
		a.beats = blinkBeats
		a.clock.start(blinkBeat)
	}
}

// settle is the one way out of a round, so that quitting saves as a crash does.
func (a *arena) settle() {
	a.conclude(a.match)
	if result := a.match.Result(); result.Ending == grid.Win {
		a.wins[result.Winner]++
	}
	a.saveRecord()
	a.enter(over)
}

func (a *arena) leave() {
	if a.phase != over {
		a.settle()
	}
}
