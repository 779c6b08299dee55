package loop

import (
	"iter"
	"slices"

	"snake/internal/grid"
)

// A loop is a closed walk with the whole body on it. The rest of it, from the
// head round to the tail, is the gap; a fertile cell that it misses is a hole.
type loop struct {
	*board
	next, prev []grid.Point // A cell that is off the loop leads to itself.
	held       []bool       // Marks the body, whose links cannot change.
	head, tail grid.Point
	size       int // Cells on the loop; 0 when there is none.
	length     int // Cells of the body.
}

func newLoop(b *board) *loop {
	l := &loop{board: b, next: make([]grid.Point, len(b.cells)), held: make([]bool, len(b.cells))}
	for p := range l.next {
		l.next[p] = grid.Point(p)
	}
	l.prev = slices.Clone(l.next)
	return l
}

func (l *loop) has(p grid.Point) bool    { return l.next[p] != p }
func (l *loop) isHole(p grid.Point) bool { return l.fertile[p] && !l.has(p) }
func (l *loop) holes() int               { return l.area - l.size }
func (l *loop) gap() int                 { return l.size - l.length }
func (l *loop) link(p, q grid.Point)     { l.next[p], l.prev[q] = q, p }

// lay replaces the loop by the shortest one round a body, listed from tail to
// head, and reports whether there is one.
func (l *loop) lay(body []grid.Point, search *flood, avoidFood bool) bool {
	l.erase()
	l.head, l.tail, l.length = body[len(body)-1], body[0], len(body)
	if slices.ContainsFunc(body, func(p grid.Point) bool { return !l.fertile[p] }) {
		return false
	}
	cells := body
	if len(body) == 1 {
		// A lone head borrows a neck, or its way home would be out and straight back.
		d := slices.IndexFunc(l.around[l.head][:], l.isHole)
		if d < 0 {
			return false
		}
		cells = []grid.Point{l.around[l.head][d], l.head}
	}
	home := l.wayHome(cells, search, avoidFood)
	if home == nil {
		return false
	}
	cells = slices.Concat(cells, home)
	for i, p := range cells {
		l.link(p, cells[(i+1)%len(cells)])
	}
	l.size = len(cells)
	l.hold(body, true)
	return true
}

// wayHome finds the cells, at least one, that lead from a body's head to its tail.
func (l *loop) wayHome(body []grid.Point, search *flood, avoidFood bool) []grid.Point {
	l.hold(body, true)
	defer l.hold(body, false)
	open := func(p grid.Point, _ int32) bool {
		return l.fertile[p] && !l.held[p] && !(avoidFood && l.cells[p].IsFood())
	}
	search.start(l.head)
	for p := range search.spread(homeLimit, open) {
		if p != l.head && slices.Contains(l.around[body[0]][:], p) {
			return search.wayTo(p)
		}
	}
	return nil
}

const homeLimit = 500_000

func (l *loop) hold(body []grid.Point, held bool) {
	for _, p := range body {
		l.held[p] = held
	}
}

func (l *loop) erase() {
	for p := l.head; l.size > 0; l.size-- {
		next := l.next[p]
		l.link(p, p)
		l.held[p] = false
		p = next
	}
}

// follow catches up with the snake's last move along the loop.
func (l *loop) follow(snake grid.Snake) {
	l.held[l.tail] = false
	l.head, l.tail, l.length = snake.Head(), snake.Tail(), snake.Length
	l.held[l.head], l.held[l.tail] = true, true
}

// loose yields the cells whose link onwards may change: the head, then the gap.
func (l *loop) loose() iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for p := l.head; yield(p) && l.next[p] != l.tail; {
			p = l.next[p]
		}
	}
}

// wayToFood lists the cells after p as far as the first food, or else the body.
func (l *loop) wayToFood(p grid.Point) []grid.Point {
	var way []grid.Point
	for l.has(p) && !l.cells[p].IsFood() && l.cells[l.next[p]].IsFree() && len(way) < l.size {
		p = l.next[p]
		way = append(way, p)
	}
	return way
}
