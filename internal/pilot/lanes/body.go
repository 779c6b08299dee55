package lanes

import (
	"math"

	"snake/internal/grid"
)

// A moment is a time, counted in moves.
type moment = int

const forever moment = math.MaxInt / 4

// A body is a snake on the lanes, which can try moves and take them back. It
// is kept as the time at which the head last touched each cell and each zone,
// so asking about a later time is only a comparison with a later tail.
type body struct {
	lanes
	pose
	cellTimes, zoneTimes []moment
	undos                []undo
}

// A pose is the part of a body that changes with every move.
type pose struct {
	head   grid.Point
	now    moment
	gone   moment // Cells touched at this time or before are behind the tail.
	knot   moment // The body is free of knots once gone reaches this.
	sprawl int    // Added by the moves being tried.
}

// An undo holds what one move overwrote.
type undo struct {
	pose
	cellTime  moment
	zoneTimes [2]moment
}

// knotFrom is the safety test. A body lies on a Hamiltonian cycle, and so can
// still fill the room, exactly when it has no knot. A move ties one if it enters
// a zone that the body touches, unless it goes back where the body left that
// zone. The result is when the body touched it, or 0 if the move ties no knot.
func (b *body) knotFrom(p grid.Point, w way) moment {
	exits := &b.at[p].exits
	if exits[cross] == b.wall {
		return 0 // Along a wall, neither block nor gap changes.
	}
	next := &b.at[exits[w]]
	touched := b.zoneTimes[next.zones[w]]
	if twin := next.entries[w.other()]; touched == b.cellTimes[twin] {
		return 0
	}
	return touched
}

// isSafe reports whether the head can take way w and tie no knot, given what
// is gone. A body with no knot has a safe way until the room is full.
func (b *body) isSafe(w way, gone moment) bool {
	return b.cellTimes[b.exit(w)] <= gone && b.knotFrom(b.head, w) <= gone
}

func (b *body) exit(w way) grid.Point { return b.at[b.head].exits[w] }
func (b *body) length() int           { return b.now - b.gone }
func (b *body) isKnotted() bool       { return b.knot > b.gone }

func (b *body) wayTo(next grid.Point) way {
	if next == b.exit(circle) {
		return circle
	}
	return cross
}

// newBody reports false unless the room has lanes and the snake lies along them.
func newBody(game grid.View, snake grid.SnakeView) (body, bool) {
	l, ok := layLanes(game, snake)
	if !ok || !game.FoodCells()[snake.Tail()] || l.isBump(snake.Tail()) { // From there it could set off backwards.
		return body{}, false
	}
	b := body{lanes: l, cellTimes: make([]moment, len(l.at)), zoneTimes: make([]moment, l.zones+1)}
	b.cellTimes[l.wall] = forever
	b.touch(snake.Tail())
	for i := snake.Length - 2; i >= 0; i-- {
		next := snake.Part(i)
		if next != b.exit(b.wayTo(next)) {
			return body{}, false
		}
		b.move(next, true)
	}
	return b, true
}

// move takes the head to one of its exits, for good.
func (b *body) move(next grid.Point, eats bool) {
	b.knot = max(b.knot, b.knotFrom(b.head, b.wayTo(next)))
	b.touch(next)
	if !eats {
		b.gone++
	}
}

func (b *body) touch(p grid.Point) {
	b.now++
	zones := b.at[p].zones
	b.head = p
	b.cellTimes[p] = b.now
	b.zoneTimes[zones[cross]], b.zoneTimes[zones[circle]] = b.now, b.now
}

// try makes a move that rewind can take back.
func (b *body) try(next grid.Point, eats bool) {
	zones := b.at[next].zones
	zoneTimes := [2]moment{b.zoneTimes[zones[cross]], b.zoneTimes[zones[circle]]}
	b.undos = append(b.undos, undo{b.pose, b.cellTimes[next], zoneTimes})
	b.sprawl += b.sprawlAt(next)
	b.move(next, eats)
}

// rewind takes back the moves tried after the given time.
func (b *body) rewind(to moment) {
	for b.now > to {
		u := &b.undos[len(b.undos)-1]
		b.undos = b.undos[:len(b.undos)-1]
		zones := b.at[b.head].zones
		b.cellTimes[b.head] = u.cellTime
		b.zoneTimes[zones[cross]], b.zoneTimes[zones[circle]] = u.zoneTimes[cross], u.zoneTimes[circle]
		b.pose = u.pose
	}
}

// trail appends the cells that the tried moves entered, of which there must be one.
func (b *body) trail(path []grid.Point) []grid.Point {
	for i := 1; i < len(b.undos); i++ {
		path = append(path, b.undos[i].head)
	}
	return append(path, b.head)
}
