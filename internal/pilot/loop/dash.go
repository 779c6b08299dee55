package loop

import (
	"slices"

	"snake/internal/grid"
)

// dashLimit is the most cells searched for one dash. Far food takes several.
const dashLimit = 50_000

// dash leaves the loop for the shortest way to a food, provided that the snake
// wins there or has a new loop to go on with. Nothing can change on the way,
// since new food only comes when one is eaten.
func (s *Solver) dash() bool {
	route := s.wayToScent()
	return len(route) > 0 && s.take(route)
}

// take commits the snake to a route, unless it would be in trouble at the end.
func (s *Solver) take(route []grid.Point) bool {
	body := slices.Concat(s.body(), route)[len(route)-1:]
	if !s.cells[route[len(route)-1]].IsFood() {
		body = body[1:]
	} else if s.lastFood() || s.covers(body) {
		s.route = route
		return true
	}
	affordable := func(body []grid.Point) bool {
		return s.draft.lay(body, nil, s.ample(), s.search) && s.draft.affords(s.draft.meals())
	}
	if !affordable(body) {
		// The tail is taken to stand still meanwhile, as new food may be in the way.
		onward := s.draft.outOfCorridor()
		if onward == nil || !affordable(slices.Concat(body, onward)) {
			return false
		}
		route = append(route, onward...)
	}
	s.route = route
	s.adoptDraft()
	return true
}

// outOfCorridor lists the moves that the head is forced to make, and one more.
// A corridor has no room to turn in, but there may be a loop beyond it.
func (l *loop) outOfCorridor() []grid.Point {
	var way []grid.Point
	for behind, p := l.head(), l.head(); ; {
		exits := slices.DeleteFunc(l.exits(p), func(q grid.Point) bool { return q == behind })
		if len(exits) == 0 {
			return nil
		}
		behind, p = p, exits[l.dice.IntN(len(exits))]
		if way = append(way, p); len(exits) > 1 {
			return way
		}
	}
}

// wayToScent finds a way to a wanted food, through any cells that the body will
// have left in time. If food is too far, it leads to the strongest scent in reach.
func (s *Solver) wayToScent() []grid.Point {
	s.timeBodies()
	free, smell := s.openAfter(0), s.scent.steps
	open := func(p grid.Point, step int32) bool {
		return free(p, step) && (smell[p] == 0 || !s.cells[p].IsFood())
	}
	s.search.start(s.snake().Head())
	for p := range s.search.spread(dashLimit, open) {
		if smell[p] == 0 {
			break
		}
	}
	if best, ok := s.scent.nearest(s.search.reached, s.snake().Head()); ok && !s.search.dry() {
		return s.search.wayTo(best)
	}
	return nil
}

// roam dashes to any cell that the last search reached. From somewhere else, on
// another loop, food that was a trap may be safe.
func (s *Solver) roam() bool {
	s.wayToScent()
	p := s.search.reached[s.dice.IntN(len(s.search.reached))]
	return s.cells[p] == grid.Blank && s.take(s.search.wayTo(p))
}

// covers reports whether a body takes up every fertile cell.
func (b *board) covers(body []grid.Point) bool {
	left := b.area
	for _, p := range body {
		if b.fertile[p] {
			left--
		}
	}
	return left == 0
}
