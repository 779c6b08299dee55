package loop

import (
	"slices"

	"snake/internal/grid"
)

const (
	horizon      = 32  // Moves to look ahead: enough to come out of a corridor.
	movesToTry   = 400 // For each first move.
	patrolsToSee = 24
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
	lag       int32 // How long the snake's cells are blank before it may use them.
	tries     int
}

// survival is how many moves the snake is found to last if it enters p next.
func (d *dodger) survival(p grid.Point, patrols []patrol) int {
	stay := int32(d.stay(d.me))
	l := lookahead{
		board: d.board, now: int32(d.game.Moves()), tries: movesToTry,
		stay: stay, lag: stay - int32(d.snake().Length),
	}
	return l.enter(p, 1, 0, patrols)
}

// enter tries p as the given move, after so many foods eaten, and goes on depth
// first. It returns the most moves survived.
func (l *lookahead) enter(p grid.Point, move, eaten int32, patrols []patrol) int {
	tailTime := l.now + move - eaten // Each meal holds the tail back a turn.
	if l.freeAt[p] > tailTime || patrolAt(patrols, p) || l.tries == 0 {
		return int(move) - 1
	}
	l.tries--
	if l.hasFood(p) {
		eaten++
		tailTime--
	}
	if move == horizon || eaten > 0 && l.lastFood() {
		return horizon
	}
	defer func(was int32) { l.freeAt[p] = was }(l.freeAt[p])
	l.freeAt[p] = l.now + move + l.stay
	patrols = l.march(patrols, tailTime+l.lag)
	best, first := 0, l.dice.IntN(4)
	for d := 0; d < 4 && best < horizon; d++ {
		best = max(best, l.enter(l.around[p][(first+d)%4], move+1, eaten, patrols))
	}
	return best
}

// march returns the patrols one turn on.
func (l *lookahead) march(patrols []patrol, tailTime int32) []patrol {
	ahead := func(p patrol) grid.Point { return l.around[p.at][p.heading] }
	after := slices.Clone(patrols)
	for i, p := range patrols {
		to := ahead(p)
		inTheWay := func(q patrol) bool { return q != p && (q.at == to || ahead(q) == to) }
		if l.freeAt[to] > tailTime || l.hasFood(to) || slices.ContainsFunc(patrols, inTheWay) {
			after[i].heading = p.heading.Reverse()
		} else {
			after[i].at = to
		}
	}
	return after
}

// hasFood reports whether p holds food that the imagined snake has not eaten.
func (l *lookahead) hasFood(p grid.Point) bool { return l.cells[p].IsFood() && l.freeAt[p] <= l.now }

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
