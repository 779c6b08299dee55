// Package screen is what happens between the keys and the frames: the screens
// that one can be on, and their clocks.
package screen

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"snake/internal/atlas"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/store"
	"snake/internal/terminal"
	"snake/internal/view"
)

// A Setup is what the command line chose.
type Setup struct {
	Engine     mapfile.Engine
	Atlas      atlas.Atlas
	Mode       terminal.Mode
	Flags      mapfile.Adjust
	Difficulty mapfile.Difficulty
	Seed       *match.Seed // Nil for new luck in each game.
	Theme      *view.Theme // Nil for one that suits each map.
	Sound      bool
	Record     string // The replay file to write, if any.
	Scores     store.File
}

// Adjust applies the flags and the difficulty to a map's settings.
func (s *Setup) Adjust(settings *mapfile.Settings) {
	if s.Flags != nil {
		s.Flags(settings)
	}
	s.Difficulty.Apply(settings)
}

// A screen is one of the arena, the lesson and the cinema.
type screen interface {
	draw(*view.Frame, *view.Scene)
	deadline() time.Time // Zero while only a key can change anything.
	tick()
	key(terminal.Event)
	pause()
	help() []string
	leave()
}

// A Session is one sitting: the screen in front, and all that outlasts it.
type Session struct {
	Setup
	screen screen
	notice []view.Line // Help or an error, which the next key closes.
	done   bool

	frame view.Frame
	scene view.Scene
	shown []byte // The frame on the screen.
	plain []byte // Plain frames that are yet to be printed.
	bell  bool

	recorder *replay.Recorder
	result   string
	warnings []error // The game went on despite these.
	failure  error
}

func New(setup Setup) *Session {
	return &Session{Setup: setup, frame: view.Frame{Escapes: setup.Mode.Screen, Colour: setup.Mode.Colour}}
}

func (s *Session) Done() bool          { return s.done }
func (s *Session) Deadline() time.Time { return s.screen.deadline() }
func (s *Session) Tick()               { s.screen.tick() }

// Frame returns what to print: the whole screen, or nothing if it would be the same.
func (s *Session) Frame(cols, rows int) []byte {
	if !s.Mode.Screen {
		plain := s.plain
		s.plain = s.plain[:0]
		return plain
	}
	frame := s.render(s.screen, cols, rows)
	if bytes.Equal(frame, s.shown) {
		return nil
	}
	s.shown = append(s.shown[:0], frame...)
	if s.bell {
		s.bell, frame = false, append(frame, '\a')
	}
	return frame
}

func (s *Session) render(screen screen, cols, rows int) []byte {
	s.scene = view.Scene{Best: -1, Theme: s.Theme, Unicode: s.Mode.Unicode, Notice: s.notice, Path: s.scene.Path[:0]}
	s.frame.Begin(cols, rows)
	screen.draw(&s.frame, &s.scene)
	return s.frame.End()
}

// Handle takes the events that mean the same on every screen, and passes on the rest.
func (s *Session) Handle(event terminal.Event) {
	noticed := s.notice != nil
	if event != terminal.Disturbed {
		s.notice = nil
	}
	switch {
	case event == terminal.Quit || event == 'q':
		s.quit()
	case event == terminal.Disturbed:
		s.shown = s.shown[:0]
		s.screen.pause()
	case event == terminal.Escape, noticed && event != 'r':
	case event == '?' && s.Mode.Screen:
		s.show("Keys (any key closes this)", append(s.screen.help(), "t  next theme", "q  quit    Ctrl-Z  suspend"))
	case event == 't' && s.Mode.Screen:
		s.Theme = view.Themes[(slices.Index(view.Themes, s.scene.Theme)+1)%len(view.Themes)]
	default:
		s.screen.key(event)
	}
}

func (s *Session) show(heading string, lines []string) {
	s.screen.pause()
	s.notice = []view.Line{{Style: view.Strong, Text: heading}}
	for _, line := range lines {
		s.notice = append(s.notice, view.Line{Text: line})
	}
}

// report shows an error and keeps the program running, if there is a screen to show it on.
func (s *Session) report(err error) {
	switch {
	case err == nil:
	case s.Mode.Screen:
		s.show("Mend this and press r, or any other key to go back", strings.Split(err.Error(), "\n"))
	default:
		s.failure = err
		s.quit()
	}
}

// switchTo brings a screen to the front. The first also opens the recording, so
// that a map that fails to load leaves no file behind.
func (s *Session) switchTo(next screen) (err error) {
	if s.screen != nil {
		s.screen.leave()
	} else if s.Record != "" {
		s.recorder, err = replay.NewRecorder(s.Record)
	}
	s.screen = next
	return err
}

func (s *Session) quit() {
	if !s.done && s.screen != nil {
		s.done = true
		s.screen.leave()
	}
}

// Close ends the game in play, if the loop has not. It returns the last result,
// what went wrong without stopping the game, and what failed.
func (s *Session) Close() (result string, warning, failure error) {
	s.quit()
	return s.result, errors.Join(s.warnings...), s.failure
}

func (s *Session) warn(err error) {
	if !slices.ContainsFunc(s.warnings, func(old error) bool { return old.Error() == err.Error() }) {
		s.warnings = append(s.warnings, err)
	}
}

// start begins a match on a map, read afresh. plan says who drives, and on what terms.
func (s *Session) start(source atlas.Source, plan match.Plan) (*match.Match, error) {
	level, err := source.Load(s.Adjust)
	if err != nil {
		return nil, err
	}
	plan.Engine, plan.Level, plan.Seed = s.Engine, level, match.RandomSeed()
	if s.Seed != nil {
		plan.Seed = *s.Seed
	}
	plan.Crew.Keyboard, plan.Taped = s.Mode.Keyboard, plan.Taped || s.Record != ""
	return match.Start(plan)
}

// ring sounds the bell with the next frame, if a snake has just eaten.
func (s *Session) ring(game grid.View) {
	for player := range grid.Player(game.Snakes()) {
		s.bell = s.bell || s.Sound && game.Snake(player).Outcome == grid.Ate
	}
}

// conclude stops a match, notes its result for the scrollback, and records it.
func (s *Session) conclude(m *match.Match) {
	if !m.Over() {
		m.Stop(grid.Stopped)
	}
	m.Close()
	s.printEnding(m, m.Stage)
	if m.Failure != nil {
		s.failure = m.Failure
	}
	if m.Moves() > 0 && s.Mode.Screen {
		s.result = fmt.Sprintf("%s, seed %d. %s", m.Level.Name, m.Seed, view.Summary(m, m.Stage.Carried))
	}
	if s.recorder != nil {
		m.Tape.Ending = m.Result().Ending
		if err := s.recorder.Save(m.Tape); err != nil {
			s.failure = errors.Join(s.failure, fmt.Errorf("could not record: %w", err))
		}
	}
}
