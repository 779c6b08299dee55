package loop

import (
	"slices"

	"snake/internal/grid"
)

// dashLimit is the most cells searched for one dash. Far food takes several.
const dashLimit = 50_000

// dash leaves the loop for the shortest way to the food, provided that the
// snake wins there or will lie on a new loop. Nothing can change on the way,
// since new food only comes when one is eaten.
func (s *Solver) dash() bool {
	route := s.wayToScent()
	if len(route) == 0 {
		return false
	}
	body, eats := s.body(), s.cells[route[len(route)-1]].IsFood()
	length := len(body)
	if eats {
		length++
	}
	body = slices.Concat(body, route)
	body = body[len(body)-length:]
	if !eats || !s.wins() {
		if !s.draft.lay(body, s.search, false) {
			return false
		}
		s.draft.grow(s.roomy())
		if !s.affords(s.draft, s.meals(s.draft)) {
			return false
		}
		s.adoptDraft()
	}
	s.route = route
	return true
}

// wayToScent finds a way to a wanted food, through any cells that the body will
// have left in time. If food is too far, it leads to the strongest scent in reach.
func (s *Solver) wayToScent() []grid.Point {
	s.timeBodies()
	free, smell := s.openAfter(0), s.scent.steps
	open := func(p grid.Point, step int32) bool {
		return free(p, step) && (smell[p] == 0 || !s.cells[p].IsFood())
	}
	best := s.snake().Head()
	s.search.start(best)
	for p := range s.search.spread(dashLimit, open) {
		if smell[p] < smell[best] || best == s.snake().Head() && smell[p] < never {
			best = p
		}
		if smell[p] == 0 {
			break
		}
	}
	if s.search.dry() {
		return nil
	}
	return s.search.wayTo(best)
}

// wins reports whether the next food ends the game.
func (s *Solver) wins() bool { return s.lastFood() || s.snake().Length+1 >= s.area }
