package screen

import (
	"fmt"
	"time"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/replay"
	"snake/internal/terminal"
	"snake/internal/view"
)

// leap is how many moves the up and down keys skip.
const leap = 100

// The cinema is the screen that plays replays.
type cinema struct {
	*Session
	tapes []*replay.Tape
	at    int
	game  *replay.Playback
	clock clock
	xray  bool
}

func (s *Session) Replay(path string) error {
	tapes, err := replay.Read(path, s.Engine)
	if err != nil {
		return err
	}
	c := &cinema{Session: s, tapes: tapes}
	c.load(0)
	c.run()
	return s.switchTo(c)
}

func (c *cinema) load(i int) {
	c.at, c.game = i, c.tapes[i].Play(c.Engine)
	c.printStart(c.game, c.game.Stage, c.game.Level.Name)
}

func (c *cinema) run()                { c.clock.start(c.clock.period(c.game.Tick())) }
func (c *cinema) deadline() time.Time { return c.clock.due }

func (c *cinema) tick() {
	c.clock.play(c.game.Tick(), func() bool {
		more := c.step(1)
		if !more {
			c.clock.stop()
			c.done = !c.Mode.Screen
		}
		return more && !c.game.AtEnd()
	})
	if c.game.AtEnd() && c.at+1 < len(c.tapes) && !c.clock.due.IsZero() {
		c.clock.start(time.Second) // Long enough to read how the game ended.
	} else if !c.clock.due.IsZero() {
		c.clock.advance(c.clock.period(c.game.Tick()))
	}
}

// step goes forwards or back, into the next or the last game at either end, and
// reports whether there was anywhere to go.
func (c *cinema) step(moves int) bool {
	switch {
	case moves > 0 && c.game.AtEnd():
		c.printEnding(c.game, c.game.Stage)
		if c.at+1 == len(c.tapes) {
			return false
		}
		c.load(c.at + 1)
	case moves < 0 && c.game.Moves() == 0 && c.at > 0:
		c.load(c.at - 1)
		c.game.Seek(len(c.game.Turns))
	default:
		c.game.Seek(c.game.Moves() + moves)
		c.printBoard(c.game)
		c.ring(c.game)
	}
	return true
}

var steps = [...]int{grid.Up: -leap, grid.Right: 1, grid.Down: leap, grid.Left: -1}

func (c *cinema) key(key terminal.Event) {
	playing := !c.clock.due.IsZero()
	switch dir, _, steers := direction(key, mapfile.Compass); {
	case steers:
		c.clock.stop()
		c.step(steps[dir])
	case (key == ' ' || key == 'p') && playing:
		c.clock.stop()
	case key == ' ' || key == 'p', c.clock.changeSpeed(key) && playing:
		c.run()
	case key == 'e':
		c.clock.stop()
		c.step(len(c.game.Turns))
	case key == 'r':
		c.load(0)
		c.run()
	case key == 'x':
		c.xray = !c.xray
	}
}

func (c *cinema) draw(frame *view.Frame, scene *view.Scene) {
	scene.Game, scene.Title, scene.Carried = c.game, c.game.Stage.Title(c.game.Level.Name), c.game.Stage.Carried
	scene.Note = fmt.Sprintf("move %d/%d%s", c.game.Moves(), len(c.game.Turns), c.clock.label())
	if len(c.tapes) > 1 && c.game.Stage.Of == 0 {
		scene.Note = fmt.Sprintf("game %d/%d %s", c.at+1, len(c.tapes), scene.Note)
	}
	const keys = "  Left/Right step  +/- speed  x x-ray  ? keys  q quit"
	switch {
	case c.game.AtEnd():
		scene.Message, scene.Hint = view.Verdict(c.game), "Left step back  r again  ? keys  q quit"
	case c.clock.due.IsZero():
		scene.Message, scene.Hint = view.Line{Style: view.Strong, Text: "Paused."}, "Space play"+keys
	default:
		scene.Hint = "Space pause" + keys
	}
	if c.xray {
		frame.XRay(scene, nil)
	} else {
		frame.Scene(scene)
	}
}

func (c *cinema) help() []string {
	return []string{"Space  pause and play", "Left Right  a move back or on", fmt.Sprintf("Up Down  %d moves back or on", leap),
		"e  to the end    r  to the start", "+ -  speed", "x  x-ray"}
}

// Nothing is lost in a replay by looking away, or by leaving.
func (c *cinema) pause() {}
func (c *cinema) leave() {}
