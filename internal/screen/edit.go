package screen

import (
	"strings"

	"snake/internal/catalog"
	"snake/internal/check"
	"snake/internal/editor"
	"snake/internal/match"
	"snake/internal/terminal"
)

// PlayEdited is Play for a map that is fresh from the editor.
func (s *Session) PlayEdited(source catalog.Source, players match.Players) error {
	err := s.Play(source, players)
	if err == nil {
		s.showWarnings()
	}
	return err
}

func (p *playScreen) edit(terminal.Event) {
	var err error
	p.pause()
	p.Lend(func() { err = editor.Open(p.sources[p.at].Path) })
	p.shown = p.shown[:0]
	if err == nil {
		err = p.open(p.at)
	}
	if err == nil {
		p.showWarnings()
	}
	p.report(err)
}

func (s *Session) showWarnings() {
	level := s.match.Level
	if level.IsPuzzle() {
		_, err := check.Try(s.Engine, level)
		s.report(err)
	} else {
		check.Warn(s.Engine, level)
	}
	if len(level.Warnings.List) > 0 && s.Mode.Screen {
		s.showText("Warnings (e edits, any other key plays)", strings.Split(level.Warnings.Error(), "\n"))
	} else if len(level.Warnings.List) > 0 {
		s.warnings = append(s.warnings, level.Warnings)
	}
}
