package loop

import (
	"slices"

	"snake/internal/grid"
)

// A router changes a loop's gap without making it shorter.
//
// Every cell has one link out and one link in. Giving a cell a new successor
// robs another cell, which must find a new one in turn, and so on until one
// takes the successor that the first gave up: an augmenting path, as in
// matching. That may pinch off islands, which are then spliced back in.
type router struct {
	*loop
	claims  []claim
	claimed marks
	joined  marks  // The gap, as opposed to the islands.
	undo    []link // The links as they were before this change.
}

type link struct{ from, to grid.Point }

// A claim is one step of an augmenting path.
type claim struct {
	link
	cause int // The claim that robbed from, or -1.
	gain  int // Holes taken in so far, less cells left out.
}

func newRouter(l *loop) *router {
	return &router{loop: l, claimed: newMarks(l.board), joined: newMarks(l.board)}
}

// reroute links from to one of the choices and repairs the loop, so that it
// gains at least gain cells and passes the check. Otherwise it changes nothing.
func (r *router) reroute(from grid.Point, choices []grid.Point, gain, limit int, check func() bool) bool {
	r.claims = r.claims[:0]
	r.claimed.clear()
	for _, to := range choices {
		r.stake(link{from, to}, -1, 0)
	}
	vacant := r.next[from]
	for i := 0; i < min(len(r.claims), limit); i++ {
		c := r.claims[i]
		robbed := r.prev[c.to]
		if c.to == vacant {
			if c.gain >= gain && r.try(i, from, check) {
				return true
			}
			r.claimed.unset(vacant)
			continue
		}
		first := r.dice.IntN(4)
		for d := range 4 {
			r.stake(link{robbed, r.around[robbed][(first+d)%4]}, i, c.gain)
		}
		if c.gain > gain && r.has(robbed) {
			r.stake(link{robbed, robbed}, i, c.gain)
		}
	}
	return false
}

// stake adds a claim, unless its cell is out of bounds or already claimed.
func (r *router) stake(l link, cause, gain int) {
	if !r.fertile[l.to] || r.held[l.to] && l.to != r.tail || r.claimed.has(l.to) || r.next[l.from] == l.to {
		return
	}
	if l.from == l.to {
		if r.held[l.from] {
			return
		}
		gain--
	} else if !r.has(l.from) {
		gain++
	}
	r.claimed.set(l.to)
	r.claims = append(r.claims, claim{l, cause, gain})
}

// try applies the path that ends in the given claim, and undoes it if it fails.
func (r *router) try(last int, from grid.Point, check func() bool) bool {
	r.undo = r.undo[:0]
	for i := last; i >= 0; i = r.claims[i].cause {
		r.relink(r.claims[i].from, r.claims[i].to)
	}
	r.size += r.claims[last].gain
	if r.joinIslands(from) && check() {
		return true
	}
	r.size -= r.claims[last].gain
	for _, l := range slices.Backward(r.undo) {
		r.link(l.from, l.to)
	}
	return false
}

func (r *router) relink(p, q grid.Point) {
	r.undo = append(r.undo, link{p, r.next[p]})
	r.link(p, q)
}

// marks is a set of cells that can be emptied at once.
type marks struct {
	stamps []uint32
	now    uint32
}

func newMarks(b *board) marks          { return marks{stamps: make([]uint32, len(b.cells))} }
func (m *marks) clear()                { m.now++ }
func (m *marks) set(p grid.Point)      { m.stamps[p] = m.now }
func (m *marks) unset(p grid.Point)    { m.stamps[p] = 0 }
func (m *marks) has(p grid.Point) bool { return m.stamps[p] == m.now }

// mend tries to take in a hole beside the gap. Failing that it trades the hole
// for another, so that holes wander until they meet.
func (r *router) mend(limit int, check func() bool) {
	var holes []grid.Point
	for p := range r.loose() {
		for _, q := range &r.around[p] {
			if r.isHole(q) {
				holes = append(holes, q)
			}
		}
	}
	if len(holes) > 0 {
		hole := holes[r.dice.IntN(len(holes))]
		if !r.reroute(hole, r.around[hole][:], 1, limit, check) {
			r.reroute(hole, r.around[hole][:], 0, limit, check)
		}
	}
}
