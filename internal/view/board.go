package view

import "snake/internal/grid"

// The marks say what the bytes alone do not. The last four are for each player.
const (
	edgeMark = firstMark + iota
	pathMark
	moreMark
	headMarks
	tailMarks  = headMarks + grid.MaxSnakes
	crashMarks = tailMarks + grid.MaxSnakes
	bodyMarks  = crashMarks + grid.MaxSnakes // Four each: with and without the two seams.
	codeCount  = bodyMarks + 4*grid.MaxSnakes
)

// A seam is a line where a body touches a snake's cell that it is not joined to. Seams show how a coil winds.
const seamRight, seamBelow = 1, 2

// A palette gives the look of each code in one theme.
type palette struct {
	theme *Theme
	looks [codeCount]look
}

func (p *palette) load(theme *Theme, colour bool) {
	if p.theme == theme {
		return
	}
	p.theme = theme
	for cell := range firstMark {
		p.set(cell, cell, theme.cells[cell])
		if cell.IsPortal() {
			p.looks[cell].style = theme.portals[int(cell-'1')%len(theme.portals)]
		}
	}
	for i, snake := range theme.snakes {
		player, body := grid.Player(i), look{glyph: snake.body, style: snake.bodyStyle}
		if body.glyph == "  " && !colour {
			body.glyph = "oo"
		}
		if theme.scales {
			body.fill = body.glyph[0]
		}
		p.set(player.Head(), player.Head(), look{glyph: snake.heads[grid.Right], style: snake.headStyle})
		p.set(player.Body(), player.Body(), body)
		for seams := range code(4) {
			p.set(bodyMarks+4*code(i)+seams, player.Body(), body)
		}
	}
	p.set(edgeMark, grid.Blank, theme.edge)
	p.set(pathMark, grid.Blank, theme.path)
	p.looks[moreMark] = look{moreLook.glyph[:theme.width], moreLook.style, moreLook.fill}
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

func (f *Frame) markBoard(w *window, s *Scene) {
	theme, cells := f.palette.theme, s.Game.Map().Cells
	if s.Blink {
		for i, cell := range w.codes {
			if !cell.IsWall() {
				w.codes[i] = grid.Blank
			}
		}
	} else if theme.scales {
		w.markSeams(s.Game)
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
			mark(snake.Tail(), tailMarks+code(player), look{glyph: looks.tail, style: looks.tailStyle})
			mark(snake.Head(), headMarks+code(player), look{glyph: looks.heads[snake.Facing], style: looks.headStyle})
		}
	}
	for player := range grid.Player(s.Game.Snakes()) {
		if snake := s.Game.Snake(player); snake.Crashed {
			mark(snake.Last.To, crashMarks+code(player), theme.crash)
		}
	}
	w.markCuts()
}

// markSeams walks along each body, but not for ever: a frame must stay cheap.
func (w *window) markSeams(game grid.View) {
	mostParts := 4 * len(w.codes)
	first, end := grid.Point(w.top*w.board.Cols), grid.Point((w.top+w.rows)*w.board.Cols)
	for player := range grid.Player(game.Snakes()) {
		snake := game.Snake(player)
		for i := 1; i < min(snake.Length-1, mostParts); i++ {
			p, seams := snake.Part(i), code(0)
			if p < first || p >= end {
				continue
			}
			parts := func(q grid.Point) bool {
				return int(q) < len(w.board.Cells) && w.board.Cells[q] == player.Body() && q != snake.Part(i-1) && q != snake.Part(i+1)
			}
			if parts(p + 1) {
				seams |= seamRight
			}
			if parts(p + grid.Point(w.board.Cols)) {
				seams |= seamBelow
			}
			w.mark(p, bodyMarks+4*code(player)+seams)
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

// markCuts shows where the window ends and the map does not, lest that be taken for an open edge.
func (w *window) markCuts() {
	for i := range w.rows {
		row := w.row(i)
		isCut := i == 0 && w.top > 0 || i == w.rows-1 && w.top+w.rows < w.board.Rows
		for j := 0; isCut && j < w.cols; j++ {
			row[j] = moreMark
		}
		if w.left > 0 {
			row[0] = moreMark
		}
		if w.left+w.cols < w.board.Cols {
			row[w.cols-1] = moreMark
		}
	}
}

// boardLine draws one line of the window, a run of like cells at a time. A cell has scale lines.
func (f *Frame) boardLine(w *window, line, scale int) {
	for row := w.row(line / scale); len(row) > 0; {
		run := 1
		for run < len(row) && row[run] == row[0] {
			run++
		}
		look, cellCols := &f.palette.looks[row[0]], f.palette.theme.width*scale
		if row[0] == grid.Blank {
			f.Tab(f.col + run*cellCols)
			row = row[run:]
			continue
		}
		f.use(look.style)
		start := len(f.bytes)
		f.cellLine(row[0], line%scale, scale)
		for cell := f.bytes[start:]; len(f.bytes) < start+run*len(cell); {
			f.bytes = append(f.bytes, cell...)
		}
		f.col, row = f.col+run*cellCols, row[run:]
	}
}

// cellLine has the glyph in the middle of the cell, and its seams at the right and at the bottom.
func (f *Frame) cellLine(c code, line, scale int) {
	look, seams := &f.palette.looks[c], code(0)
	fill, glyph := max(look.fill, ' '), look.glyph
	if c >= bodyMarks {
		seams = c - bodyMarks
	}
	if seams&seamBelow != 0 && line == scale-1 {
		fill, glyph = '_', "__"
	} else if line != (scale-1)/2 {
		glyph = own(grid.Cell(fill), 2)
	}
	for range scale - 1 {
		f.bytes = append(f.bytes, fill)
	}
	f.bytes = append(f.bytes, glyph...)
	for range scale - 1 {
		f.bytes = append(f.bytes, fill)
	}
	if seams&seamRight != 0 {
		f.bytes[len(f.bytes)-1] = '|'
	}
}
