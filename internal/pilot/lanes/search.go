package lanes

import (
	"math"
	"sort"
)

const (
	sweeps     = 2  // Passes over the plan for each aim.
	maxDetour  = 60 // A walk is dropped once it is this much longer than the plan.
	spareTime  = 5  // Moves added to an aim, in which to tidy the body.
	graceShare = 3  // A grace is at most a third of the body or of the blanks. An aim gets a third of it.

	// These bound one search, whatever the size of the map.
	maxPlan   = 4096
	maxGrace  = 150
	maxEffort = 40_000 // In moves tried. A cell surveyed counts for a quarter.
)

// search plans a path to food, and reports whether it found one. It starts from
// a plain safe walk, and then aims for earlier and earlier meals, which leave
// the body in a knot for longer and longer.
func (s *Solver) search() bool {
	s.forget()
	s.cost = math.Inf(1)
	s.effort = maxEffort
	s.survey(aim{arrival: s.deadline()})
	s.attempt(safely)
	s.improve(0)
	if len(s.game.Foods()) == 1 && !s.isFoodInCorner() { // An escape can dodge only one.
		grace := min(s.length()/graceShare, (s.cells-s.length())/graceShare, maxGrace)
		s.improve(grace / 2)
		s.improve(grace)
	}
	return len(s.plan) > 0
}

// improve takes a new aim, walks by it, and then varies the best plan so far.
func (s *Solver) improve(grace int) {
	if s.effort <= 0 {
		return
	}
	a := s.earliest(grace)
	a.arrival += spareTime + grace/graceShare
	s.survey(a)
	s.attempt(a)
	for range sweeps {
		s.sweep(a)
	}
}

// sweep goes along the plan, and attempts the other way at each fork, unless
// that way is both late and further from the food.
func (s *Solver) sweep(a aim) {
	defer s.rewind(s.now)
	for i := 0; i < len(s.plan)-1 && s.effort > 0; i++ {
		w := s.wayTo(s.plan[i]).other()
		next := s.exit(w)
		if s.allows(w, a) && !s.isFood(next) && s.lateness(next, a) <= s.lateness(s.plan[i], a) {
			s.try(next, false)
			s.attempt(a)
			s.rewind(s.now - 1)
		}
		s.try(s.plan[i], false)
	}
}

// earliest finds the first aim for which the guide leads from the head to food
// in time, or else aims to arrive when the plan does.
func (s *Solver) earliest(grace int) aim {
	const stride = 2 // Paths between two cells differ by an even number of moves.
	aimAt := func(i int) aim { return aim{s.now + 1 + i*stride, grace} }
	return aimAt(sort.Search((s.deadline()-s.now)/stride, func(i int) bool {
		a := aimAt(i)
		s.survey(a)
		leads := func(w way) bool { return s.allows(w, a) && s.lateness(s.exit(w), a) == 0 }
		return s.knot <= s.lastKnot(a) && (leads(cross) || leads(circle))
	}))
}

// deadline is when the plan arrives. With no plan, it leaves time for the whole
// body to go by.
func (s *Solver) deadline() moment {
	if len(s.plan) > 0 {
		return s.now + len(s.plan)
	}
	return s.now + min(s.length()+s.world.Rows+s.world.Cols, maxPlan)
}

func (s *Solver) survey(a aim) {
	s.guide.survey(&s.body, s.foods(), a)
	s.effort -= len(s.guide.found) / 4
}

// attempt walks on from the moves being tried, and makes them the plan if they
// reach food at a lower cost and are proved safe.
func (s *Solver) attempt(a aim) {
	defer s.rewind(s.now)
	moves := min(s.cells, maxPlan)
	if len(s.plan) > 0 {
		moves = min(moves, len(s.plan)+maxDetour)
	}
	if !s.walk(a, s.now-len(s.undos)+moves) {
		return
	}
	cost := s.price()
	if cost >= s.cost || s.isKnotted() && !s.escape.find(&s.body, s.gone) {
		return
	}
	s.forget()
	s.plan = s.trail(s.plan)
	s.cost = cost
	s.mealGone = s.gone
	for i, next := range s.plan[1:] {
		s.hints[s.plan[i]] = next
	}
}

func (s *Solver) forget() {
	for _, p := range s.plan {
		s.hints[p] = 0
	}
	s.plan = s.plan[:0]
	s.played = 0
}
