package screen

import (
	"snake/internal/grid"
	"snake/internal/text"
	"snake/internal/view"
)

// captions are the arena's words. They are written when its phase changes, so
// that drawing a frame allocates nothing.
type captions struct {
	title, note, hint string
	message           view.Line
	panel             []view.Line
}

var countdown = [...]string{1: "Resuming in 1", 2: "Resuming in 2", 3: "Resuming in 3"}

func (a *arena) writeCaptions() {
	if !a.Mode.Screen {
		return
	}
	m := a.match
	c := captions{title: m.Stage.Title(m.Level.Name), hint: steeringHint(m) + "  ? keys  q quit"}
	if a.isPiloted() {
		c.note = text.Printable(a.crew.Name()) + a.clock.label()
	}
	if a.campaign != nil {
		c.panel = a.campaign.list()
	}
	switch {
	case a.phase == waiting:
		c.message = view.Line{Style: view.Strong, Text: "Steer or Space to start."}
		if a.campaign != nil {
			c.hint = "b/n level  " + c.hint
		}
	case a.phase == paused:
		c.message, c.hint = view.Line{Style: view.Strong, Text: "Paused."}, "p resume  r restart  m menu  ? keys  q quit"
	case a.phase == over:
		c.message, c.hint = view.Verdict(m), "r again  m menu  q quit"
		if a.hasNextLevel() {
			c.hint = "Enter next level  " + c.hint
		} else if a.campaign != nil && a.isWon() {
			c.message.Text += " The campaign is complete."
		}
		if a.record.broken {
			c.message.Text += " New record!"
		}
	case m.People() == 0:
		c.hint = "+/- speed  v path  p pause  steer to take over  ? keys  q quit"
	case a.isClocked():
		c.hint = steeringHint(m) + "  p pause  ? keys  q quit"
	}
	if a.menu {
		c.panel = a.menuLines()
	}
	a.captions = c
}

func (a *arena) draw(frame *view.Frame, scene *view.Scene) {
	m, c := a.match, &a.captions
	scene.Game, scene.Title, scene.Note, scene.Message, scene.Hint = m, c.title, c.note, c.message, c.hint
	scene.Carried = m.Stage.Carried
	if a.record.kept {
		scene.Best = a.record.best
	}
	if m.Snakes() > 1 {
		scene.Wins = a.wins[:m.Snakes()]
	}
	if a.showsMenu() || a.campaign != nil && a.isIdle() {
		scene.Panel = c.panel
	}
	if a.showPath {
		scene.Path = m.Paths(scene.Path)
	}
	switch a.phase {
	case resuming:
		scene.Message = view.Line{Style: view.Accent, Text: countdown[a.beats]}
	case over:
		scene.Blink = a.beats%2 == 1 && (!m.Snake(0).Alive() || !m.Snake(grid.Player(m.Snakes()-1)).Alive())
	}
	frame.Scene(scene)
}

func (a *arena) help() []string {
	keys := []string{steeringHint(a.match)}
	if a.isClocked() {
		keys = append(keys, "Space  set off straight ahead", "p  pause and resume")
	} else {
		keys = append(keys, "hjkl steer too", "Space  move straight on")
	}
	if a.isPiloted() {
		keys = append(keys, "v  show the pilot's path", "+ -  the pilot's speed")
	}
	if a.campaign != nil {
		keys = append(keys, "b n  level before, level after")
	}
	return append(keys, "r  read the map and play again", "m  menu")
}
