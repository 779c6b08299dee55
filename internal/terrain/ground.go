// Package terrain studies the walls of a map: where food may appear, and where
// more walls may stand.
package terrain

import (
	"math"
	"slices"

	"snake/internal/grid"
)

// Ground gives, by Point, the longest snake that can turn round after entering a
// cell, and so get out again.
//
// A snake can always get out of its main room. To leave any other part, which
// has only one way in, it needs a loop in there that is longer than itself.
type Ground []int32

const (
	Sealed  = 0 // No snake can get there.
	DeadEnd = 1
	Main    = math.MaxInt32
)

// Survey finds the ground that the snakes, each a list of cells, can use.
func Survey(m *grid.Map, snakes [][]grid.Point) Ground {
	s := surveyor{Map: m, ground: make(Ground, len(m.Cells)), depth: make([]int32, len(m.Cells))}
	for _, body := range snakes {
		if s.ground[body[0]] != Sealed {
			continue
		}
		if main := s.explore(body[0]); s.ground[body[0]] != Main {
			s.explore(main) // What is "further in" depends on where one starts.
		}
	}
	if !slices.Contains(s.ground, Main) { // The map has nothing but dead ends.
		for p, longest := range s.ground {
			s.ground[p] = longest * Main
		}
	}
	return s.ground
}

// A surveyor walks depth first, as in Hopcroft and Tarjan's search for the rooms
// that one cell cuts off. Each step back to a cell on its path closes a loop.
type surveyor struct {
	*grid.Map
	ground Ground
	depth  []int32 // From 1, or 0 if not yet reached.
}

type step struct {
	at      grid.Point
	low     int32 // The least depth that it and the cells after it lead back to.
	longest int32 // The longest loop among them.
	pending int32 // How many cells were waiting for their room when it was reached.
	tried   uint8
}

// explore fills in the ground that is joined to start, and returns a cell of the largest room.
func (s *surveyor) explore(start grid.Point) grid.Point {
	var done, largest []grid.Point // done lists the cells of each room in turn.
	// The walk can wind through every cell, and growing these on the way would take most of the time.
	pending := make([]grid.Point, 0, len(s.Cells))
	path := append(make([]step, 0, len(s.Cells)), step{at: start, low: 1})
	s.depth[start], s.ground[start] = 1, DeadEnd
	for {
		here := &path[len(path)-1]
		if int(here.tried) < len(grid.Dirs) {
			next := s.Next(here.at, grid.Dir(here.tried))
			here.tried++
			if depth := s.depth[next]; depth == 0 && !s.Cells[next].IsWall() {
				s.depth[next] = int32(len(path) + 1)
				path = append(path, step{at: next, low: s.depth[next], pending: int32(len(pending))})
				pending = append(pending, next)
			} else if loop := s.depth[here.at] - depth + 1; depth > 0 && loop > 2 {
				here.low, here.longest = min(here.low, depth), max(here.longest, loop)
			}
			continue
		}
		path = path[:len(path)-1]
		if len(path) == 0 {
			break
		}
		before := &path[len(path)-1]
		before.low, before.longest = min(before.low, here.low), max(before.longest, here.longest)
		if here.low >= s.depth[before.at] { // The cell before is the only way in.
			room := pending[here.pending:]
			pending, done = pending[:here.pending], append(done, room...)
			for _, p := range room {
				s.ground[p] = max(DeadEnd, here.longest)
			}
			if len(room) >= max(2, len(largest)-1) { // Of equals, the last has the start in it.
				largest = append(slices.Clone(room), before.at)
			}
		}
	}
	for _, p := range append(done, start) {
		s.depth[p] = 0
	}
	for _, p := range largest {
		s.ground[p] = Main
	}
	if len(largest) == 0 {
		return start
	}
	return largest[0]
}
