package screen

import (
	"snake/internal/grid"
	"snake/internal/replay"
	"snake/internal/view"
)

// Without a screen, frames are the array's own bytes, one below the other: the
// first, one for each move survived, then how the game ended.

func (s *Session) printBoard(game grid.View) {
	if s.Mode.Screen {
		return
	}
	alive := 0
	for player := range grid.Player(game.Snakes()) {
		if game.Snake(player).Alive() {
			alive++
		}
	}
	if alive >= min(2, game.Snakes()) {
		s.plain = append(game.Map().Append(s.plain), '\n')
	}
}

func (s *Session) printStart(game grid.View, stage replay.Stage, name string) {
	if stage.Of > 0 {
		s.printLine(stage.Title(name))
	}
	s.printBoard(game)
}

func (s *Session) printEnding(game grid.View, stage replay.Stage) {
	s.printLine(view.Summary(game, stage.Carried))
}

func (s *Session) printLine(line string) {
	if !s.Mode.Screen {
		s.plain = append(append(s.plain, line...), '\n')
	}
}
