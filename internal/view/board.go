package view

import "snake/internal/grid"

// The marks say what the bytes alone do not. The last three are one for each player.
const (
	edgeMark = firstMark + iota
	pathMark
	headMarks
	tailMarks  = headMarks + grid.MaxSnakes
	crashMarks = tailMarks + grid.MaxSnakes
	codeCount  = crashMarks + grid.MaxSnakes
)

// A palette gives the look of each code in one theme.
type palette struct {
	theme *Theme
	looks [codeCount]look
}

func (p *palette) load(theme *Theme) {
	if p.theme == theme {
		return
	}
	p.theme = theme
	for cell := range firstMark {
		p.set(cell, cell, theme.cells[cell])
		if cell.IsPortal() {
			p.set(cell, cell, look{style: portalStyle})
		}
	}
	for player, snake := range theme.snakes {
		p.set(grid.Player(player).Body(), grid.Player(player).Body(), look{snake.body, snake.bodyStyle})
	}
	p.set(edgeMark, grid.Blank, theme.edge)
	p.set(pathMark, grid.Blank, theme.path)
}

// set gives a code its look. With no glyph, that is the cell's own byte.
func (p *palette) set(c code, cell grid.Cell, l look) {
	if l.glyph == "" {
		l.glyph = own(cell, p.theme.width)
	}
	p.looks[c] = l
}

// ownBytes holds each byte twice, so that a glyph can be cut from it without allocating.
var ownBytes = func() string {
	var all [2 * int(firstMark)]byte
	for i := range all {
		all[i] = byte(i / 2)
	}
	return string(all[:])
}()

func own(cell grid.Cell, width int) string { return ownBytes[2*int(cell):][:width] }

func (f *Frame) markBoard(s *Scene) {
	w, theme, cells := &f.window, s.Theme, s.Game.Map().Cells
	f.palette.load(theme)
	if s.Blink {
		for i, cell := range w.codes {
			if !cell.IsWall() {
				w.codes[i] = grid.Blank
			}
		}
	}
	w.markEdges(s.Game.FoodCells())
	for _, p := range s.Path {
		if cells[p] == grid.Blank {
			w.mark(p, pathMark)
		}
	}
	mark := func(p grid.Point, c code, l look) {
		f.palette.set(c, cells[p], l)
		w.mark(p, c)
	}
	for player := range grid.Player(s.Game.Snakes()) {
		if snake, looks := s.Game.Snake(player), &theme.snakes[player]; !s.Blink {
			mark(snake.Tail(), tailMarks+code(player), look{looks.tail, looks.tailStyle})
			mark(snake.Head(), headMarks+code(player), look{looks.heads[snake.Facing], looks.headStyle})
		}
	}
	if s.Game.Result().Ending == grid.Playing {
		return
	}
	for player := range grid.Player(s.Game.Snakes()) {
		if snake := s.Game.Snake(player); snake.Crashed {
			mark(snake.Last.To, crashMarks+code(player), theme.crash)
		}
	}
}

// markEdges shows where a map ends without a wall.
func (w *window) markEdges(foodCells []bool) {
	for i := range w.rows {
		row, step := w.top+i, max(1, w.board.Cols-1)
		if row == 0 || row == w.board.Rows-1 {
			step = 1
		}
		for col := (w.left + step - 1) / step * step; col < w.left+w.cols; col += step {
			if cell := &w.row(i)[col-w.left]; *cell == grid.Blank && foodCells[w.board.Point(row, col)] {
				*cell = edgeMark
			}
		}
	}
}

// boardRow draws one row of the window, a run of like cells at a time.
func (f *Frame) boardRow(i int) {
	for row := f.window.row(i); len(row) > 0; {
		run := 1
		for run < len(row) && row[run] == row[0] {
			run++
		}
		look := &f.palette.looks[row[0]]
		f.glyph(look.style, look.glyph, run*f.palette.theme.width)
		for range run - 1 {
			f.bytes = append(f.bytes, look.glyph...)
		}
		row = row[run:]
	}
}
