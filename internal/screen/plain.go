package screen

import (
	"snake/internal/grid"
	"snake/internal/view"
)

// Without a screen, frames are the array's own bytes, one below the other: the
// first, one for each move survived, then how the game ended.

func (s *Session) printBoard() {
	m := s.match
	if s.Mode.Screen {
		return
	}
	alive := 0
	for player := range grid.Player(m.Snakes()) {
		if !m.Snake(player).Crashed {
			alive++
		}
	}
	if alive >= min(2, m.Snakes()) {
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
