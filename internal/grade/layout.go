package grade

import (
	"maps"
	"slices"
	"strings"

	"snake/internal/grid"
	"snake/internal/mapfile"
)

// A layout is how a program prints its boards.
type layout struct {
	rows, cols int
	indent     int
	stride     int         // Characters a cell: 2 if a space follows each.
	wall       string      // The whole of the top one.
	meaning    []grid.Cell // By the byte printed.
}

const (
	unknown grid.Cell = '?'       // Stands for every byte that is none of the five symbols.
	padding           = " \t\x00" // May lie round a board.
	minCols           = 3
)

// findLayout takes the last line for a bottom wall, of which piece is a part, and goes
// up the left wall to the top. It returns nil if the lines do not end with a board.
func findLayout(lines []string, piece string) *layout {
	if piece == "" {
		return nil
	}
	bottom := lines[len(lines)-1]
	drawn := strings.TrimLeft(bottom, padding)
	l := &layout{indent: len(bottom) - len(drawn), stride: 1}
	if piece[1] == ' ' {
		l.stride = 2
	}
	brick := piece[:1]
	drawn = strings.ReplaceAll(drawn, string(grid.Food), brick) // Food may have fallen on the wall.
	for i := 0; i < len(drawn) && drawn[i] == brick[0]; i += l.stride {
		l.cols++
		l.wall = drawn[:i+1]
	}
	if l.cols < minCols || l.cols > mapfile.MaxSide {
		return nil
	}
	l.setSymbols("Hh", "Xx", unknown)
	for l.rows = 2; l.rows <= len(lines); l.rows++ {
		box := lastOf(lines, l.rows)
		if count(l.cutTopRow(box[0]), grid.Wall) >= l.cols-1 {
			return l.withSnake(box)
		}
		if left := l.cutRow(box[0], l.indent)[0]; left != grid.Wall && left != grid.Food {
			break
		}
	}
	return nil
}

// withSnake returns nil for a box with no snake, which is only a banner. If the box is not
// drawn with H and X, it tries the symbols that are there: any two may be head and body, and a third food.
func (l *layout) withSnake(box []string) *layout {
	const maxSymbols = 3
	board := l.cut(box)
	if board == nil {
		return nil
	}
	if count(board.Cells, grid.Body)+count(board.Cells, grid.Head) > 0 && count(board.Cells, unknown) == 0 {
		return l
	}
	symbols := map[byte]bool{}
	for _, p := range slices.Concat(board.Find(unknown), board.Find(grid.Head), board.Find(grid.Body)) {
		if row, col := board.RowCol(p); row > 0 {
			symbols[box[row][l.indent+col*l.stride]] = true
		}
	}
	if len(symbols) > maxSymbols {
		return nil
	}
	sorted := slices.Sorted(maps.Keys(symbols))
	for _, head := range sorted {
		for _, body := range sorted {
			l.setSymbols(string([]byte{head}), string([]byte{body}), grid.Food)
			if _, err := parse(l.cut(box)); err == nil {
				return l
			}
		}
	}
	return nil
}

// setSymbols says which bytes are the head and the body, and what those mean that are no symbol.
func (l *layout) setSymbols(heads, bodies string, others grid.Cell) {
	l.meaning = slices.Repeat([]grid.Cell{others}, 256)
	symbols := map[grid.Cell]string{grid.Blank: " .\x00", grid.Food: "$", grid.Head: heads, grid.Body: bodies}
	for cell, bytes := range symbols {
		for _, b := range []byte(bytes) {
			l.meaning[b] = cell
		}
	}
	l.meaning[l.wall[0]] = grid.Wall
}

// cut returns nil unless most of each wall is there. The rest is for the referee to miss.
func (l *layout) cut(lines []string) *grid.Map {
	top := l.cutTopRow(lines[0])
	if !isMostlyWall(top) {
		return nil
	}
	m := &grid.Map{Rows: l.rows, Cols: l.cols, Cells: slices.Grow(top, l.rows*l.cols)}
	sideWalls := 0
	for _, line := range lines[1:] {
		row := l.cutRow(line, l.indent)
		sideWalls += count(row[:1], grid.Wall) + count(row[l.cols-1:], grid.Wall)
		m.Cells = append(m.Cells, row...)
	}
	if !isMostlyWall(m.Row(l.rows-1)) || sideWalls < l.rows {
		return nil
	}
	return m
}

func isMostlyWall(row []grid.Cell) bool { return count(row, grid.Wall) > len(row)/2 }

// cutTopRow allows for a prompt before the wall.
func (l *layout) cutTopRow(line string) []grid.Cell {
	start := strings.LastIndex(line, l.wall)
	if start < 0 { // The wall is damaged, so go by where it ends.
		end := strings.LastIndexByte(line, l.wall[0]) + 1
		start = max(l.indent, end-len(l.wall))
	}
	return l.cutRow(line, start)
}

// cutRow allows for a line that is short, or has words after the row.
func (l *layout) cutRow(line string, start int) []grid.Cell {
	row := slices.Repeat([]grid.Cell{grid.Blank}, l.cols)
	for col := 0; col < l.cols && start+col*l.stride < len(line); col++ {
		row[col] = l.meaning[line[start+col*l.stride]]
	}
	return row
}

func count[T comparable](items []T, wanted T) (n int) {
	for _, item := range items {
		if item == wanted {
			n++
		}
	}
	return n
}
