// Package terrain studies the walls of a map: where food may appear, and where
// more walls may stand.
package terrain

import (
	"slices"

	"snake/internal/grid"
)

// Ground marks two sets of cells, by Point.
type Ground struct {
	Reachable []bool // A snake can get there.
	FoodCells []bool // It can get out again too, so food may appear there.
	Area      int    // How many food cells there are.
}

// Survey finds the ground that the snakes, each a list of cells, can use.
func Survey(m *grid.Map, snakes [][]grid.Point) Ground {
	var tails, deadEnds []grid.Point
	for _, body := range snakes {
		tails = append(tails, body[0])
	}
	reachable := make([]bool, len(m.Cells))
	exits := make([]uint8, len(m.Cells))
	area := len(grid.Flood(reachable, func(p grid.Point, list []grid.Point) []grid.Point {
		list = neighbours(m, p, list)
		exits[p] = uint8(len(list))
		if exits[p] <= 1 {
			deadEnds = append(deadEnds, p)
		}
		return list
	}, tails...))

	// A cell with one exit is a dead end. Taking it away may make the next one so.
	foodCells := slices.Clone(reachable)
	for i := 0; i < len(deadEnds); i++ {
		foodCells[deadEnds[i]] = false
		for _, next := range neighbours(m, deadEnds[i], make([]grid.Point, 0, 4)) {
			exits[next]--
			if foodCells[next] && exits[next] == 1 {
				deadEnds = append(deadEnds, next)
			}
		}
	}
	if len(deadEnds) == area { // The map has nothing else.
		return Ground{reachable, reachable, area}
	}
	return Ground{reachable, foodCells, area - len(deadEnds)}
}

// neighbours appends the other cells that are one move from p, and no wall. On
// a map under three cells wide or high, wrapping leads to some of them twice.
func neighbours(m *grid.Map, p grid.Point, list []grid.Point) []grid.Point {
	for _, dir := range grid.Dirs {
		if next := m.Next(p, dir); !m.Cells[next].IsWall() && next != p && !slices.Contains(list, next) {
			list = append(list, next)
		}
	}
	return list
}
