package terrain

import (
	"slices"

	"snake/internal/grid"
)

// clumps numbers the groups of closed cells that touch, by side or corner. A
// clump that touches itself round some cells has sealed them off, and one that
// nearly does has made a dead end. Both show in the cells around a new wall, so
// testing one costs the same on any map.
type clumps struct {
	*grid.Map
	of    []clump // By Point.
	count clump
}

// A clump is a number from 1; an open cell has 0.
type clump int32

func findClumps(m *grid.Map, open []bool) *clumps {
	c := &clumps{Map: m, of: make([]clump, len(m.Cells))}
	seen := slices.Clone(open)
	beside := func(p grid.Point, list []grid.Point) []grid.Point {
		around := c.around(p)
		return append(list, around[:]...)
	}
	for start := range grid.Point(len(open)) {
		if !seen[start] {
			c.count++
			for _, p := range grid.Flood(seen, beside, start) {
				c.of[p] = c.count
			}
		}
	}
	return c
}

// tryAdd closes p, unless that would do harm, and reports whether it did.
func (c *clumps) tryAdd(p grid.Point) bool {
	if c.of[p] != 0 {
		return false
	}
	around := c.around(p)
	touched, _ := c.touching(around, new([4]clump))
	if len(touched) == 0 {
		c.count++
		c.of[p] = c.count
		return true
	}
	isDrawnDeadEnd := func(q grid.Point) bool { return c.of[q] != 0 && !c.Cells[q].IsWall() }
	if len(touched) > 1 || slices.ContainsFunc(around[:], isDrawnDeadEnd) {
		return false
	}
	c.of[p] = touched[0]
	for _, next := range around {
		if c.of[next] == 0 && c.isPinched(next, touched[0]) {
			c.of[p] = 0
			return false
		}
	}
	return true
}

// isPinched reports whether p has only one way out, or is the only way into a
// pocket, which is so when the same clump stands on two sides of it.
func (c *clumps) isPinched(p grid.Point, by clump) bool {
	touched, ways := c.touching(c.around(p), new([4]clump))
	first := slices.Index(touched, by)
	touchesTwice := first >= 0 && slices.Contains(touched[first+1:], by)
	return ways < 2 || touchesTwice
}

// touching counts a cell's open sides, and lists in buf the clump, if any,
// between each and the next.
func (c *clumps) touching(around [8]grid.Point, buf *[4]clump) (touched []clump, ways int) {
	touched = buf[:0]
	for side := 0; side < len(around); side += 2 {
		if c.of[around[side]] != 0 {
			continue
		}
		ways++
		if next := max(c.of[around[side+1]], c.of[around[(side+2)%len(around)]]); next != 0 {
			touched = append(touched, next)
		}
	}
	return touched, ways
}

// around lists the eight cells around p, clockwise: a side, a corner, a side...
func (c *clumps) around(p grid.Point) (around [8]grid.Point) {
	for i, dir := range grid.Dirs {
		around[2*i] = c.Beside(p, dir)
		around[2*i+1] = c.Beside(around[2*i], dir.TurnRight())
	}
	return around
}
