package view

import "snake/internal/grid"

// markBoard notes what the bytes alone do not say: paths, heads, tails and crashes.
func (f *Frame) markBoard(s *Scene) {
	w, theme := &f.window, s.Theme
	for _, p := range s.Path {
		if w.board.Cells[p] == grid.Blank {
			w.mark(p, theme.path)
		}
	}
	for player := range grid.Player(s.Game.Snakes()) {
		if snake, looks := s.Game.Snake(player), &theme.snakes[player]; !s.Blink {
			w.mark(snake.Tail(), look{looks.tail, looks.tailStyle})
			w.mark(snake.Head(), look{looks.heads[snake.Facing], looks.headStyle})
		}
	}
	for player := range grid.Player(s.Game.Snakes()) {
		if snake := s.Game.Snake(player); !snake.Alive() && s.Game.Result().Ending != grid.Playing {
			w.mark(snake.Target, theme.crash)
		}
	}
}

// boardRow draws one row of the window.
func (f *Frame) boardRow(s *Scene, i int) {
	w, theme, row := &f.window, s.Theme, f.window.top+i
	marks := w.marks[i*w.cols:]
	for j, cell := range w.board.Row(row)[w.left:][:w.cols] {
		if s.Blink && !cell.IsSolid() {
			cell = grid.Blank
		}
		look, col := &theme.cells[cell], w.left+j
		switch {
		case marks[j].glyph != "" || marks[j].style.colour != "":
			look = &marks[j]
		case cell == grid.Blank:
			onEdge := row == 0 || row == w.board.Rows-1 || col == 0 || col == w.board.Cols-1
			if onEdge && s.Game.Fertile()[w.board.Point(row, col)] {
				look = &theme.edge
			}
		case !cell.IsSolid():
			if owner, ok := cell.Owner(); ok {
				f.cell(theme, cell, theme.snakes[owner].body, theme.snakes[owner].bodyStyle)
				continue
			}
		}
		f.cell(theme, cell, look.glyph, look.style)
	}
}

func (f *Frame) cell(theme *Theme, cell grid.Cell, glyph string, style Style) {
	if glyph == "" {
		glyph = own(cell, theme.width)
	}
	f.glyph(style, glyph, theme.width)
}
