package screen

import (
	"snake/internal/view"
)

// Without a screen, frames are the array's own bytes, one below the other: the
// first, one for each move survived, then how the game ended.

func (s *Session) printBoard() {
	m := s.match
	isSurvived := m.Living() >= min(2, m.Snakes())
	if isSurvived && !s.Mode.Screen {
		s.plain = append(m.Map().Append(s.plain), '\n')
	}
}

func (s *Session) printStart() {
	if m := s.match; m.Stage.Of > 0 {
		s.printLine(m.Stage.Title(m.Level.Name))
	}
	s.printBoard()
}

func (s *Session) printEnding() { s.printLine(view.Summary(s.match, s.match.Stage.Carried)) }

func (s *Session) printLine(line string) {
	if !s.Mode.Screen {
		s.plain = append(append(s.plain, line...), '\n')
	}
}
