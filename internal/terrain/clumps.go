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
	var stack []grid.Point
	for start := range grid.Point(len(open)) {
		if open[start] || c.of[start] != 0 {
			continue
		}
		c.count++
		c.of[start] = c.count
		for stack = append(stack, start); len(stack) > 0; {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, next := range c.ring(p) {
				if !open[next] && c.of[next] == 0 {
					c.of[next] = c.count
					stack = append(stack, next)
				}
			}
		}
	}
	return c
}

// add closes p, unless that would do harm, and reports whether it did.
func (c *clumps) add(p grid.Point) bool {
	if c.of[p] != 0 {
		return false
	}
	ring := c.ring(p)
	touched, _ := c.touching(ring, new([4]clump))
	if len(touched) == 0 {
		c.count++
		c.of[p] = c.count
		return true
	}
	isDrawnDeadEnd := func(q grid.Point) bool { return c.of[q] != 0 && !c.Cells[q].IsSolid() }
	if len(touched) > 1 || slices.ContainsFunc(ring[:], isDrawnDeadEnd) {
		return false
	}
	c.of[p] = touched[0]
	for _, next := range ring {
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
	touched, ways := c.touching(c.ring(p), new([4]clump))
	first := slices.Index(touched, by)
	return ways < 2 || first >= 0 && slices.Contains(touched[first+1:], by)
}

// touching counts a cell's open sides, and lists in buf the clump, if any,
// between each and the next.
func (c *clumps) touching(ring [8]grid.Point, buf *[4]clump) (touched []clump, ways int) {
	touched = buf[:0]
	for side := 0; side < len(ring); side += 2 {
		if c.of[ring[side]] != 0 {
			continue
		}
		ways++
		if next := max(c.of[ring[side+1]], c.of[ring[(side+2)%len(ring)]]); next != 0 {
			touched = append(touched, next)
		}
	}
	return touched, ways
}

// ring lists the eight cells around p, clockwise: a side, a corner, a side...
func (c *clumps) ring(p grid.Point) (ring [8]grid.Point) {
	for i, dir := range grid.Dirs {
		ring[2*i] = c.Next(p, dir)
		ring[2*i+1] = c.Next(ring[2*i], dir.TurnRight())
	}
	return ring
}
