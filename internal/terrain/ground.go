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
	Fertile   []bool // It can get out again too, so food may appear there.
}

// Survey finds the ground that the snakes, each a list of cells, can use.
func Survey(m *grid.Map, snakes [][]grid.Point) Ground {
	reachable := make([]bool, len(m.Cells))
	exits := make([]uint8, len(m.Cells))
	var deadEnds []grid.Point
	stack := make([]grid.Point, 0, len(m.Cells))
	for _, body := range snakes {
		reachable[body[0]] = true
		stack = append(stack, body[0])
	}
	for len(stack) > 0 {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for _, next := range neighbours(m, p, new([4]grid.Point)) {
			if m.Cells[next].IsSolid() {
				continue
			}
			exits[p]++
			if !reachable[next] {
				reachable[next] = true
				stack = append(stack, next)
			}
		}
		if exits[p] <= 1 {
			deadEnds = append(deadEnds, p)
		}
	}

	// A cell with one exit is a dead end. Taking it away may make the next one so.
	fertile := slices.Clone(reachable)
	for i := 0; i < len(deadEnds); i++ {
		fertile[deadEnds[i]] = false
		for _, next := range neighbours(m, deadEnds[i], new([4]grid.Point)) {
			if fertile[next] {
				if exits[next]--; exits[next] == 1 {
					deadEnds = append(deadEnds, next)
				}
			}
		}
	}
	if !slices.Contains(fertile, true) {
		copy(fertile, reachable) // The map has nothing but dead ends.
	}
	return Ground{reachable, fertile}
}

// neighbours lists, in buf, the other cells that are one move from p. On a map
// under three cells wide or high, wrapping leaves fewer than four.
func neighbours(m *grid.Map, p grid.Point, buf *[4]grid.Point) []grid.Point {
	*buf = [4]grid.Point{m.Next(p, grid.Up), m.Next(p, grid.Down), m.Next(p, grid.Left), m.Next(p, grid.Right)}
	if m.Rows > 2 && m.Cols > 2 {
		return buf[:]
	}
	return slices.DeleteFunc(slices.Compact(buf[:]), func(next grid.Point) bool { return next == p })
}
