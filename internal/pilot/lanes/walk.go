package lanes

import "snake/internal/grid"

// An aim is a guess at how a path to food will end. A knot on the way does no
// harm if the tail has undone it by then, so a later aim opens shorter paths.
type aim struct {
	arrival moment
	grace   int // How many moves a knot may outlast the meal.
}

// safely is the aim of a walk that ties no knot and has no time to spare.
var safely = aim{}

// lastKnot is the latest knot that a path with this aim may tie.
func (b *body) lastKnot(a aim) moment { return max(b.gone, a.arrival-1-b.length()) + a.grace }

// walk tries moves until it eats, and reports whether it did by the given time.
func (s *Solver) walk(a aim, until moment) bool {
	for s.now < until {
		s.effort--
		next := s.exit(cross)
		switch mayCross, mayCircle := s.allows(cross, a), s.allows(circle, a); {
		case mayCross && mayCircle:
			next = s.choose(next, s.exit(circle), a)
		case mayCircle:
			next = s.exit(circle)
		case !mayCross:
			return false
		}
		eats := s.isFood(next)
		s.try(next, eats)
		if eats {
			return true
		}
	}
	return false
}

// allows reports whether a walk with this aim may take way w.
func (s *Solver) allows(w way, a aim) bool {
	next := s.exit(w)
	if s.cellTimes[next] > min(s.gone, s.held) {
		return false
	}
	knot := s.knotFrom(s.head, w)
	if s.isFood(next) {
		return max(knot, s.knot) <= s.gone+a.grace
	}
	return knot <= min(s.lastKnot(a), s.held)
}

// choose picks a cell at a fork. A walk that is late follows the guide. One with
// time to spare rejoins the plan, or else tends to lie against the newest body.
func (s *Solver) choose(p, q grid.Point, a aim) grid.Point {
	worse := s.lateness(p, a) - s.lateness(q, a)
	if worse == 0 {
		if hint := s.hints[s.head]; hint == p || hint == q {
			return hint
		}
		span := 3 * s.length() // Enough to outweigh a side or so, which makes walks differ.
		jitter := int(s.rng.Uint64()%uint64(span)) - span/2
		worse = s.sprawlAt(p) - s.sprawlAt(q) + jitter
	}
	if worse < 0 {
		return p
	}
	return q
}

// lateness is by how many moves a walk that enters p now will miss its aim.
func (s *Solver) lateness(p grid.Point, a aim) int {
	return max(s.now+s.guide.distance(p)-a.arrival, 0)
}
