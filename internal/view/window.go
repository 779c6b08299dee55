package view

import (
	"slices"

	"snake/internal/grid"
)

// A window is the part of the map that is on screen. A frame costs what the
// window holds, however large the map.
type window struct {
	board                 *grid.Map
	top, left, rows, cols int
	marks                 []look // By cell of the window, what to draw in place of the byte.
}

// follow sizes the window, and scrolls it when the head leaves its middle third.
func (w *window) follow(board *grid.Map, head grid.Point, rows, cols int) {
	row, col := board.RowCol(head)
	w.board, w.rows, w.cols = board, min(rows, board.Rows), min(cols, board.Cols)
	w.top, w.left = scroll(w.top, row, w.rows, board.Rows), scroll(w.left, col, w.cols, board.Cols)
	w.marks = slices.Grow(w.marks[:0], w.rows*w.cols)[:w.rows*w.cols]
	clear(w.marks)
}

func scroll(start, head, shown, size int) int {
	margin := shown / 3
	start = max(head-(shown-1-margin), min(start, head-margin))
	return max(0, min(start, size-shown))
}

func (w *window) showsAll() bool { return w.rows == w.board.Rows && w.cols == w.board.Cols }

func (w *window) mark(p grid.Point, l look) {
	row, col := w.board.RowCol(p)
	if row, col = row-w.top, col-w.left; row >= 0 && row < w.rows && col >= 0 && col < w.cols {
		w.marks[row*w.cols+col] = l
	}
}

// ownBytes lets a byte be drawn as a string without allocating one.
var ownBytes = func() (glyphs string) {
	var all [2 * 128]byte
	for i := range all {
		all[i] = byte(i / 2)
	}
	return string(all[:])
}()

// own returns a cell's byte, once or twice over.
func own(cell grid.Cell, width int) string { return ownBytes[2*int(cell):][:width] }
