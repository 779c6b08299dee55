package screen

import (
	"snake/internal/catalog"
	"snake/internal/check"
	"snake/internal/editor"
	"snake/internal/match"
)

// PlayEdited is Play for a map that is fresh from the editor.
func (s *Session) PlayEdited(source catalog.Source, players match.Players) error {
	err := s.Play(source, players)
	if err == nil {
		s.showWarnings()
	}
	return err
}

func (p *playScreen) edit() (err error) {
	p.pause()
	p.Lend(func() { err = editor.Open(p.sources[p.at].Path) })
	p.shown = p.shown[:0]
	if err == nil {
		err = p.playAgain()
	}
	if err == nil {
		p.showWarnings()
	}
	return err
}

func (s *Session) showWarnings() {
	level := s.match.Level
	if level.IsPuzzle() {
		_, err := check.Try(s.Engine, level)
		s.report(err)
	} else {
		check.Warn(s.Engine, level)
	}
	switch {
	case len(level.Warnings.List) == 0:
	case s.Mode.Screen:
		s.showText("Warnings (e edits, any other key plays)", level.Warnings.Error())
	default:
		s.warnings = append(s.warnings, level.Warnings)
	}
}
