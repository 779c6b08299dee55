package grade

import (
	"regexp"
	"slices"
	"strings"

	"snake/internal/grid"
	"snake/internal/mapfile"
)

// A layout is how a program prints its boards.
type layout struct {
	rows, cols int
	indent     int
	stride     int    // Characters a cell: 2 if a space follows each.
	wall       string // The whole of the top one.
	cells      [256]grid.Cell
}

// unknown stands for every byte that is none of the five symbols.
const unknown grid.Cell = '?'

// A cutter finds the boards among the lines that a program prints.
type cutter struct {
	*layout // Nil until the first board.
	lines   []string
}

var (
	escapes   = regexp.MustCompile(`\x1b(\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*\a?|[()].|.)`)
	toLateRow = regexp.MustCompile(`\[([2-9]|\d\d+)(;\d*)?[Hf]`)
	wallRun   = regexp.MustCompile(`\*{3,}|#{3,}|\*( \*){2,}|#( #){2,}`)
)

// split drops escape codes. One that moves the cursor starts a line, but not a
// mere clearing in the middle of a row: system("clear") overtakes buffered output.
func (c *cutter) split(output string) []string {
	plain := ""
	for _, at := range slices.Backward(escapes.FindAllStringIndex(output, -1)) {
		before, code := output[:at[0]], output[at[0]:at[1]]
		plain, output = output[at[1]:]+plain, before
		if toLateRow.MatchString(code) || strings.HasSuffix(code, "H") && (c.layout == nil || strings.Contains(before, c.wall)) {
			plain = "\n" + plain
		}
	}
	return strings.FieldsFunc(output+plain, func(r rune) bool { return r == '\r' || r == '\n' || r == '\f' })
}

// add takes a line, and returns the board that it completes, if any.
func (c *cutter) add(line string) *grid.Map {
	if strings.Trim(line, " \t\x00") == "" {
		return nil
	}
	c.lines = append(c.lines, line)
	if c.layout == nil {
		c.lines = c.lines[max(0, len(c.lines)-mapfile.MaxSide):]
		c.layout = findLayout(c.lines)
	}
	if c.layout == nil || len(c.lines) < c.rows {
		return nil
	}
	c.lines = c.lines[len(c.lines)-c.rows:]
	board := c.cut(c.lines)
	if board != nil {
		c.lines = nil
	}
	return board
}

// findLayout takes the last line for a bottom wall, and goes up the left wall to
// the top. A box with no snake in it is only a banner.
func findLayout(lines []string) *layout {
	bottom := lines[len(lines)-1]
	run := wallRun.FindString(bottom)
	if run == "" {
		return nil
	}
	drawn := strings.TrimLeft(bottom, " \t\x00")
	l := &layout{stride: 1 + strings.Count(run[:2], " "), indent: len(bottom) - len(drawn)}
	l.setSymbols(run[0], "Hh", "Xx", unknown)
	for l.cols*l.stride < len(drawn) && (drawn[l.cols*l.stride] == run[0] || drawn[l.cols*l.stride] == '$') {
		l.cols++
	}
	if l.cols < 3 || l.cols > mapfile.MaxSide {
		return nil
	}
	l.wall = strings.ReplaceAll(drawn[:(l.cols-1)*l.stride+1], "$", run[:1])
	for l.rows = 2; l.rows <= len(lines); l.rows++ {
		box := lines[len(lines)-l.rows:]
		if count(l.cutRow(box[0], true), grid.Wall) >= l.cols-1 {
			return l.withSnake(box)
		}
		if left := l.cutRow(box[0], false)[0]; left != grid.Wall && left != grid.Food {
			break
		}
	}
	return nil
}

// withSnake returns nil unless the box holds one. With no H or X in it, it
// tries the symbols that are there: any two may be head and body, and a third food.
func (l *layout) withSnake(box []string) *layout {
	board := l.cut(box)
	if board == nil {
		return nil
	}
	if count(board.Cells, grid.Body)+count(board.Cells, grid.Head) > 0 && count(board.Cells, unknown) == 0 {
		return l
	}
	var symbols []byte
	for p, cell := range board.Cells {
		if row, col := board.RowCol(grid.Point(p)); row > 0 && (cell == unknown || cell == grid.Head || cell == grid.Body) {
			symbols = append(symbols, box[row][l.indent+col*l.stride])
		}
	}
	slices.Sort(symbols)
	symbols = slices.Compact(symbols)
	for i := 0; i < len(symbols)*len(symbols) && len(symbols) <= 3; i++ {
		head, body := i/len(symbols), i%len(symbols)
		l.setSymbols(l.wall[0], string(symbols[head:head+1]), string(symbols[body:body+1]), grid.Food)
		if _, err := parse(l.cut(box)); err == nil {
			return l
		}
	}
	return nil
}

func (l *layout) setSymbols(wall byte, heads, bodies string, others grid.Cell) {
	copy(l.cells[:], slices.Repeat([]grid.Cell{others}, len(l.cells)))
	for cell, symbols := range map[grid.Cell]string{grid.Blank: " .\x00", grid.Food: "$", grid.Head: heads, grid.Body: bodies} {
		for _, b := range []byte(symbols) {
			l.cells[b] = cell
		}
	}
	l.cells[wall] = grid.Wall
}

// cut returns nil unless most of each wall is there. The rest is for the referee to miss.
func (l *layout) cut(lines []string) *grid.Map {
	top := l.cutRow(lines[0], true)
	if 2*count(top, grid.Wall) <= l.cols {
		return nil
	}
	m := &grid.Map{Rows: l.rows, Cols: l.cols, Cells: slices.Grow(top, l.rows*l.cols)}
	sides := 0
	for _, line := range lines[1:] {
		row := l.cutRow(line, false)
		sides += count(row[:1], grid.Wall) + count(row[l.cols-1:], grid.Wall)
		m.Cells = append(m.Cells, row...)
	}
	if 2*count(m.Row(l.rows-1), grid.Wall) <= l.cols || sides < l.rows {
		return nil
	}
	return m
}

// cutRow allows for a prompt before the top row, and for words after any.
func (l *layout) cutRow(line string, isTop bool) []grid.Cell {
	start := l.indent
	if i := strings.LastIndex(line, l.wall); isTop && i >= 0 {
		start = i
	} else if isTop {
		start = max(start, strings.LastIndexByte(line, l.wall[0])+1-len(l.wall))
	}
	row := slices.Repeat([]grid.Cell{grid.Blank}, l.cols)
	for col := 0; col < l.cols && start+col*l.stride < len(line); col++ {
		row[col] = l.cells[line[start+col*l.stride]]
	}
	return row
}

func count(cells []grid.Cell, wanted grid.Cell) (n int) {
	for _, cell := range cells {
		if cell == wanted {
			n++
		}
	}
	return n
}
