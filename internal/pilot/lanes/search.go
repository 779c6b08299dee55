package lanes

import (
	"math"
	"sort"
)

// These bound one search, whatever the size of the map.
const (
	maxPlan   = 4096
	maxGrace  = 100
	maxEffort = 40_000 // In moves tried. A cell surveyed counts for a quarter.
)

// These are measured: they give the fewest moves on 30x30.
const (
	sweeps       = 2   // Passes over the plan for each aim.
	maxDetour    = 40  // A walk is dropped once it is this much longer than the plan.
	sprawlWeight = 1.3 // See price.
)

// search plans a path to food, and reports whether it found one. It starts from
// a plain safe walk, then aims for the earliest meal that leaves no knot, and
// then for the earliest that leaves one.
func (s *Solver) search() bool {
	s.forget()
	s.cost, s.effort = math.Inf(1), maxEffort
	s.survey(aim{arrival: s.deadline()})
	s.attempt(safely)
	s.improve(0)
	if len(s.game.Foods()) == 1 { // An escape can dodge only one.
		s.improve(min(s.length()/5, (s.cells-s.length())*2/5, maxGrace))
	}
	return len(s.plan) > 0
}

// improve takes a new aim, and then tries the other way at each fork of the plan.
func (s *Solver) improve(grace int) {
	if s.effort <= 0 {
		return
	}
	a := s.earliest(grace)
	a.arrival += 2 + grace/5 // Time to spare is time to tidy the body.
	s.survey(a)
	s.attempt(a)
	start := s.now
	for range sweeps {
		for i := 0; i < len(s.plan)-1 && s.effort > 0; i++ {
			for _, w := range ways {
				if next := s.exit(w); next != s.plan[i] && s.allows(w, a) && !s.isFood(next) {
					s.try(next, false)
					s.attempt(a)
					s.rewind(start + i)
				}
			}
			s.try(s.plan[i], false)
		}
		s.rewind(start)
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
		leads := func(w way) bool { return s.allows(w, a) && s.guide.distance(s.exit(w)) <= a.arrival-s.now }
		return s.knot <= s.lastKnot(a) && (leads(cross) || leads(circle))
	}))
}

// deadline is when the plan arrives. With no plan, it leaves time for the whole
// body to go by.
func (s *Solver) deadline() tick {
	if len(s.plan) > 0 {
		return s.now + len(s.plan)
	}
	return s.now + min(s.length()+s.world.Rows+s.world.Cols, maxPlan)
}

func (s *Solver) survey(a aim) {
	s.guide.survey(&s.body, s.game.Foods(), a)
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
	s.plan, s.cost, s.mealGone = s.trail(s.plan), cost, s.gone
	for i, next := range s.plan[1:] {
		s.hints[s.plan[i]] = next
	}
}

// price is the time of the meal, plus the moves that the shape will cost later.
// Sprawl over length is a mean outline, and it matters more as the room fills.
func (s *Solver) price() float64 {
	return float64(s.now) + sprawlWeight*float64(s.sprawl)/math.Sqrt(float64(s.length())*float64(s.cells))
}

func (s *Solver) forget() {
	for _, p := range s.plan {
		s.hints[p] = 0
	}
	s.plan, s.played = s.plan[:0], 0
}
