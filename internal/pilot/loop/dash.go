package loop

import "snake/internal/grid"

// dashLimit is the most cells searched for one dash. Far food takes several.
const dashLimit = 50_000

// IsSprint reports whether the snake will still be short when it reaches the
// goal. It then has no need of a loop that fills the map, and dashes to every food.
func IsSprint(game grid.View, me grid.Player) bool {
	snake := game.Snake(me)
	return game.Goal() > 0 && snake.Length+game.Goal()-snake.Eaten <= game.Area()/3
}

// dash leaves the loop for the shortest way to a food, unless that is a trap.
// Nothing can change on the way, since new food only comes when one is eaten.
func (s *Solver) dash() bool {
	route := s.wayTowardsFood()
	// A hungry snake tries again and again, so most tries give up early.
	return len(route) > 0 && s.commit(route, fullEffort/(1+s.rng.IntN(40)))
}

// wayTowardsFood finds a way to a wanted food, through any cells that the body will
// have left in time. If food is too far, it leads to the cell in reach that is nearest to it.
func (s *Solver) wayTowardsFood() []grid.Point {
	s.timeBodies()
	free, distances := s.openAfter(0), s.foodDistance.steps
	open := func(p grid.Point, step int32) bool {
		return free(p, step) && (distances[p] == 0 || !s.cells[p].IsFood())
	}
	s.search.start(s.snake().Head())
	for p := range s.search.spread(dashLimit, open) {
		if distances[p] == 0 {
			break
		}
	}
	if best, ok := s.foodDistance.nearest(s.search.reached, s.snake().Head()); ok && !s.search.exhausted() {
		return s.search.wayTo(best)
	}
	return nil
}

// roam dashes to any cell that the last search reached. From somewhere else, on
// another loop, food that was a trap may be safe.
func (s *Solver) roam() {
	s.wayTowardsFood()
	p := s.search.reached[s.rng.IntN(len(s.search.reached))]
	if s.cells[p] == grid.Blank {
		s.commit(s.search.wayTo(p), 1)
	}
}
