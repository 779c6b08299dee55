package lanes

import "snake/internal/grid"

// A room is the food cells of a map, counted from their top left corner.
type room struct {
	*grid.Map
	foodCells []bool
	top, left int
	wall      grid.Point
	mirrored  bool // Every lane runs the other way.
}

func findRoom(game grid.View) room {
	m := game.Map()
	r := room{Map: m, foodCells: game.FoodCells(), top: m.Rows, left: m.Cols, wall: grid.Point(len(m.Cells))}
	for row, col := range r.cells {
		r.top, r.left = min(r.top, row), min(r.left, col)
	}
	return r
}

// cells yields the row and column of each cell of the room.
func (r *room) cells(yield func(row, col int) bool) {
	for row := range r.Rows {
		for col, foodCells := range r.foodCells[row*r.Cols:][:r.Cols] {
			if foodCells && !yield(row, col) {
				return
			}
		}
	}
}

// point is wall outside the room, so the lanes never wrap round an open edge.
func (r *room) point(row, col int) grid.Point {
	if row < 0 || row >= r.Rows || col < 0 || col >= r.Cols || !r.foodCells[r.Point(row, col)] {
		return r.wall
	}
	return r.Point(row, col)
}

// inwards returns the steps, each 1 or -1, to the other row and the other
// column of a cell's block.
func (r *room) inwards(row, col int) (down, right int) {
	return 1 - (row-r.top)&1*2, 1 - (col-r.left)&1*2
}

func (r *room) isWholeBlocks() bool {
	for row, col := range r.cells {
		down, right := r.inwards(row, col)
		if r.Row(row)[col].IsAvoided() || r.point(row+down, col) == r.wall || r.point(row, col+right) == r.wall {
			return false
		}
	}
	return true
}

// exits returns where each way leads. Blocks go round clockwise unless mirrored.
func (r *room) exits(row, col int) [2]grid.Point {
	down, right := r.inwards(row, col)
	if (down == right) != r.mirrored {
		return [2]grid.Point{cross: r.point(row-down, col), circle: r.Point(row, col+right)}
	}
	return [2]grid.Point{cross: r.point(row, col-right), circle: r.Point(row+down, col)}
}
