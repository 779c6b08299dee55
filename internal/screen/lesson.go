package screen

import (
	"time"

	"snake/internal/atlas"
	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/terminal"
	"snake/internal/view"
)

// The lesson is the screen that plays one move a key, with the x-ray.
type lesson struct {
	*Session
	source atlas.Source
	crew   match.Crew
	match  *match.Match
}

func (s *Session) Learn(source atlas.Source, crew match.Crew) error {
	return (&lesson{Session: s, source: source, crew: crew}).open()
}

func (l *lesson) open() error {
	m, err := l.start(l.source, match.Plan{Crew: l.crew, Taped: true})
	if err != nil {
		return err
	}
	err = l.switchTo(l)
	l.match = m
	l.present()
	return err
}

func (l *lesson) key(key terminal.Event) {
	switch m := l.match; {
	case key == 'r' && l.Mode.Keyboard:
		l.report(l.open())
	case key == 'm' && l.Mode.Screen:
		l.report(l.Menu())
	case key == 'u':
		l.report(m.Undo())
		l.present()
	case !m.Over():
		var steering steering
		steering.press(key, m)
		m.Turn(steering.take(m))
		l.ring(m)
		l.present()
	}
}

// present lets the pilots plan, so that the x-ray shows a search before its move.
func (l *lesson) present() {
	for !l.match.Ready() && !l.match.Over() {
	}
	if !l.Mode.Screen {
		l.plain = append(l.plain, l.render(l, 80, 24)...)
	}
	l.report(l.match.Failure)
}

func (l *lesson) draw(frame *view.Frame, scene *view.Scene) {
	m := l.match
	scene.Game, scene.Title, scene.Path = m, m.Level.Name, m.Paths(scene.Path)
	if m.Over() {
		scene.Message = view.Verdict(m)
	}
	switch {
	case !l.Mode.Screen:
	case m.Over():
		scene.Hint = "u undo  r again  m menu  q quit"
	case m.People() == 0:
		scene.Hint = "Space the pilot's move  steer to take over  u undo  ? keys  q quit"
	default:
		scene.Hint = steeringHint(m) + "  Space straight on  u undo  ? keys  q quit"
	}
	var search view.Search
	for player := range grid.Player(m.Snakes()) {
		if s, ok := m.Pilot(player).(view.Search); ok && search == nil {
			search = s
		}
	}
	frame.XRay(scene, search)
}

func (l *lesson) help() []string {
	return []string{steeringHint(l.match), "Space  straight on, or the pilot's move", "u  undo", "r  read the map and start again", "m  menu"}
}

func (l *lesson) leave() { l.conclude(l.match) }

// Nothing moves here but by a key.
func (l *lesson) deadline() time.Time { return time.Time{} }
func (l *lesson) tick()               {}
func (l *lesson) pause()              {}
