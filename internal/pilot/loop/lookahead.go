package loop

import (
	"slices"

	"snake/internal/grid"
)

const (
	horizon      = 32  // Moves to look ahead: enough to come out of a corridor.
	movesToTry   = 400 // For each first move.
	patrolsToSee = 12
)

type patrol struct {
	at      grid.Point
	heading grid.Dir
}

// A lookahead plays moves in imagination. Patrols turn round at the snake, so
// where they will be depends on the very path that is tried.
type lookahead struct {
	*board
	now, stay int32
	tries     int
}

// survival is how many moves the snake is found to last if it enters p next.
func (d *dodger) survival(p grid.Point, patrols []patrol) int {
	l := lookahead{d.board, int32(d.game.Moves()), int32(d.stay(d.me)), movesToTry}
	return l.enter(p, 1, 0, patrols)
}

// enter searches depth first from the given move, with eaten foods behind it.
func (l *lookahead) enter(p grid.Point, move, eaten int32, patrols []patrol) int {
	tailTime := l.now + move - eaten
	if l.freeAt[p] > tailTime || patrolAt(patrols, p) || l.tries == 0 {
		return int(move) - 1
	}
	l.tries--
	if l.cells[p].IsFood() && l.freeAt[p] <= l.now {
		eaten++
		tailTime--
	}
	if move == horizon || eaten > 0 && l.lastFood() {
		return horizon
	}
	defer func(was int32) { l.freeAt[p] = was }(l.freeAt[p])
	l.freeAt[p] = tailTime + l.stay
	patrols = l.march(patrols, tailTime)
	best, first := 0, l.dice.IntN(4)
	for d := 0; d < 4 && best < horizon; d++ {
		best = max(best, l.enter(l.around[p][(first+d)%4], move+1, eaten, patrols))
	}
	return best
}

// march returns the patrols one turn on.
func (l *lookahead) march(patrols []patrol, tailTime int32) []patrol {
	ahead := func(p patrol) grid.Point { return l.around[p.at][p.heading] }
	if l.stay > int32(l.snake().Length) {
		tailTime++ // The tail's cell is blank a turn before the snake may use it.
	}
	after := slices.Clone(patrols)
	for i, p := range patrols {
		to := ahead(p)
		uneaten := l.cells[to].IsFood() && l.freeAt[to] <= l.now
		inTheWay := func(q patrol) bool { return q != p && (q.at == to || ahead(q) == to) }
		if l.freeAt[to] > tailTime || uneaten || slices.ContainsFunc(patrols, inTheWay) {
			after[i].heading = p.heading.Reverse()
		} else {
			after[i].at = to
		}
	}
	return after
}

func patrolAt(patrols []patrol, at grid.Point) bool {
	return slices.ContainsFunc(patrols, func(p patrol) bool { return p.at == at })
}

// nearPatrols lists the patrols that are nearest to the head.
func (d *dodger) nearPatrols() []patrol {
	var near []patrol
	d.own.start(d.snake().Head())
	for p := range d.own.spread(sight, func(p grid.Point, _ int32) bool { return !d.cells[p].IsSolid() }) {
		if len(near) == min(patrolsToSee, len(d.game.Patrols())) {
			break
		}
		if heading, ok := d.cells[p].Heading(); ok {
			near = append(near, patrol{p, heading})
		}
	}
	return near
}
