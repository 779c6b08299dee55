package view

import (
	"fmt"
	"slices"
	"strconv"

	"snake/internal/grid"
)

// A Search gives the distance that a pilot found to a cell.
type Search func(grid.Point) (distance int, reached bool)

// The x-ray's columns: row numbers, three for each cell, then the words.
const (
	cellCols = 3
	wordCols = len("read  map[10][10] is ' '")
)

func labelCols(m *grid.Map) int { return len(strconv.Itoa(max(10, m.Rows-1))) + 1 }

// XRay draws the arrays themselves. All that it says comes from what the engine
// read and wrote, so it cannot disagree with the rules. search may be nil.
func (f *Frame) XRay(s *Scene, search Search) {
	const otherRows, classicRows = 3, 12 // The status line, the column numbers and the footer.
	s.Theme = &ASCII
	game, w := s.Game, &f.windows[0]
	labelCols := labelCols(game.Map())
	rows := max(f.rows-otherRows-ringRows-1, min(f.rows-otherRows, classicRows)) // The board comes before the ring.
	cols := (f.cols - labelCols - 1 - wordCols) / cellCols
	if rows < 3 || cols < 3 {
		f.Text(Plain, "Too small for the x-ray")
		return
	}
	w.follow(game.Map(), game.Snake(0).Head(), rows, cols)
	markXRay(w, s)

	f.status(s)
	words := narrate(game, search != nil, rows+1)
	if s.Remarks != nil { // They take the place of the legend.
		words = words[:slices.IndexFunc(append(words, Line{}), func(l Line) bool { return l.Text == "" })]
		words = append(words, wrapRemarks(s.Remarks, f.cols-labelCols-w.cols*cellCols-1)...)
		words = words[:min(len(words), rows+1)]
	}
	for i := -1; i < max(w.rows, len(words)-1); i++ {
		f.Newline()
		if i < 0 {
			f.Tab(labelCols - 1)
			for col := w.left; col < w.left+w.cols; col++ {
				f.Number(Faint, col%100, cellCols)
			}
		} else if i < w.rows {
			f.xrayRow(i, search)
		}
		if i+1 < len(words) {
			f.Tab(labelCols + w.cols*cellCols + 1)
			f.Text(words[i+1].Style, words[i+1].Text)
		}
	}
	f.ring(game, f.rows-f.row-2)
	f.Newline()
	f.messageOrFood(s, f.windows[:1])
	if f.row+1 < f.rows {
		f.Newline()
	}
	f.footer(Line{}, s.Hint)
}

const (
	onPath = firstMark + iota
	read
	written
	both
)

// frames are the two characters that stand around a cell, for each mark.
var frames = [...]look{onPath: {" +", pathStyle, 0}, read: {"()", marked, 0}, written: {"[]", Strong, 0}, both: {"{}", marked, 0}}

func markXRay(w *window, s *Scene) {
	for _, p := range s.Path {
		w.mark(p, onPath)
	}
	if s.Game.Moves() == 0 {
		return
	}
	for _, write := range s.Game.Writes() {
		w.mark(write.At, written)
	}
	for player := range grid.Player(s.Game.Snakes()) {
		if snake := s.Game.Snake(player); !snake.Crashed {
			w.mark(snake.Last.To, both)
		} else {
			w.mark(snake.Last.To, read)
		}
	}
}

func (f *Frame) xrayRow(i int, search Search) {
	w := &f.windows[0]
	f.Number(Faint, w.top+i, labelCols(w.board)-1)
	f.Tab(f.col + 1)
	for j, mark := range w.row(i) {
		p := w.board.Point(w.top+i, w.left+j)
		cell, frame := w.board.Cells[p], look{glyph: "  ", style: Faint}
		if mark >= firstMark {
			frame = frames[mark]
		}
		style := ASCII.cells[cell].style
		if owner, ok := cell.Owner(); frame.style.fills {
			style = frame.style
		} else if ok {
			style = ASCII.snakes[owner].bodyStyle
		}
		if distance, reached := distanceTo(search, p); reached && cell == grid.Blank && mark <= onPath {
			f.Number(frame.style, distance%100, cellCols-1)
		} else {
			f.Text(frame.style, frame.glyph[:1])
			f.Text(style, own(cell, 1))
		}
		f.Text(frame.style, frame.glyph[1:])
	}
}

func distanceTo(search Search, p grid.Point) (int, bool) {
	if search == nil {
		return 0, false
	}
	return search(p)
}

// cases names the three cases of Snake.move, the middle one by what eating a cell does.
func cases(cell grid.Cell) [3]string {
	names := [3]string{"blank: move", "food: grow", "anything else: crash"}
	switch kind := cell.Kind(); {
	case kind.Role == grid.Open && cell != grid.Blank:
		names[0] = kind.Name + ": move"
	case kind.Role == grid.Edible && kind.Growth < 0:
		names[1] = kind.Name + ": shrink"
	case kind.Role == grid.Edible && kind.Growth == 0:
		names[1] = kind.Name + ": eat"
	}
	return names
}

// narrate tells the first snake's last move, in at most room lines.
func narrate(game grid.View, searching bool, room int) []Line {
	m, snake := game.Map(), game.Snake(0)
	index := func(p grid.Point) string {
		row, col := m.RowCol(p)
		return fmt.Sprintf("map[%d][%d]", row, col)
	}
	var lines []Line
	say := func(style Style, format string, args ...any) {
		lines = append(lines, Line{Style: style, Text: fmt.Sprintf(format, args...)})
	}
	legend := []Line{{}, {Style: Faint, Text: "( ) read  [ ] written"}, {Style: Faint, Text: "{ } both"}}
	if searching {
		legend = append(legend, Line{Style: Faint, Text: "1 2 distances  + path"})
	}
	if game.Moves() == 0 {
		say(Strong, "The world: %d x %d bytes", m.Rows, m.Cols)
		say(Plain, "The head: %s", index(snake.Head()))
		say(Plain, "")
		say(Plain, "A move reads the byte")
		say(Plain, "ahead of the head, which")
		say(Plain, "picks one of 3 cases.")
		return append(lines, legend...)[:min(room, len(lines)+len(legend))]
	}

	say(Strong, "Move %d: %v", game.Moves(), snake.Facing)
	last, writes := snake.Last, game.Writes()
	say(Plain, "read  %s is '%c'", index(last.To), last.Read)
	taken := int(last.Read.Role() - grid.Open)
	switch {
	case last.Rival != 0:
		say(Plain, "but a rival goes there")
		taken = int(grid.Solid - grid.Open)
	case m.Cells[m.Beside(last.To, snake.Facing.Reverse())].IsPortal():
		say(Plain, "just beyond a portal")
	case slices.ContainsFunc(writes, func(w grid.Write) bool { return w.At == last.To && w.Cell == grid.Blank }):
		say(Plain, "a tail has just left it")
	}
	for i, name := range cases(last.Read) {
		if i == taken {
			say(Good, "> %s", name)
		} else {
			say(Faint, "  %s", name)
		}
	}
	if len(writes) == 0 {
		say(Plain, "write nothing")
	}
	for i, write := range writes {
		if len(lines) >= room-1 && i < len(writes)-1 {
			say(Faint, "      and %d more", len(writes)-i)
			break
		}
		say(Plain, "write %s = '%c'", index(write.At), write.Cell)
	}
	return append(lines, legend...)[:min(room, len(lines)+len(legend))]
}
