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

// mates returns the cells of the same block that are in a cell's row and in its column, or wall.
func (r *room) mates(row, col int) (inRow, inCol grid.Point) {
	down, right := r.inwards(row, col)
	return r.point(row, col+right), r.point(row+down, col)
}

// exits returns where each way leads. Blocks go round clockwise unless mirrored.
// Half a block is a bump on the lane beside it: in at one cell, and out at the other.
func (r *room) exits(row, col int) [2]grid.Point {
	down, right := r.inwards(row, col)
	mate, other := r.mates(row, col)
	across := r.point(row-down, col)
	if (down == right) == r.mirrored {
		mate, other, across = other, mate, r.point(row, col-right)
	}
	if mate == r.wall {
		return [2]grid.Point{cross: r.wall, circle: other}
	}
	return [2]grid.Point{cross: across, circle: mate}
}
