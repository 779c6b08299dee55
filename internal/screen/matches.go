package screen

import (
	"errors"
	"fmt"

	"snake/internal/catalog"
	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/replay"
	"snake/internal/view"
)

// start reads a map afresh, and brings a screen to the front with a match on it.
// If that fails, all stays as it was.
func (s *Session) start(next screen, source catalog.Source, plan match.Plan) (err error) {
	plan.Level, err = source.Load(s.Overrides)
	if err != nil {
		return err
	}
	if s.Record != "" && s.recorder == nil { // Not sooner, or a bad map would leave a file behind.
		s.recorder, err = replay.NewRecorder(s.Record)
	}
	if err != nil {
		return err
	}
	plan.Seed = match.RandomSeed()
	if s.Seed != nil {
		plan.Seed = *s.Seed
	}
	plan.Players.Stderr = s.Stderr
	plan.Players.Keyboard = s.Mode.Keyboard
	mayGoBack := s.Mode.Screen || plan.Level.IsPuzzle() // To watch it again, or to undo.
	plan.Recorded = plan.Recorded || mayGoBack || s.Record != ""
	m, err := s.Engine.Start(plan)
	if err == nil {
		s.switchTo(next, m)
	}
	return err
}

// endMatch stops the match, notes its result for the scrollback, and records it.
func (s *Session) endMatch() {
	m := s.match
	if m.Result().Ending != grid.Error {
		m.Failure = nil // An undo has gone back to before it.
	}
	m.Stop(grid.Stopped)
	m.Close()
	s.printEnding()
	if m.Failure != nil {
		s.failure = m.Failure
	}
	if m.Moves() > 0 && s.Mode.Screen {
		s.result = fmt.Sprintf("%s, seed %d. %s", m.Level.Name, m.Seed, view.Summary(m, m.Stage.Carried))
	}
	if s.recorder == nil {
		return
	}
	if err := s.recorder.Save(m.Recording); err != nil {
		s.failure = errors.Join(s.failure, fmt.Errorf("could not record: %w", err))
	}
}
