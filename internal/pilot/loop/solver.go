// Package loop holds the pilots that keep the body on a closed loop.
package loop

import (
	"slices"

	"snake/internal/grid"
)

// A Solver plays any map.
type Solver struct {
	*board
	scent  scent
	dodger *dodger
	search *flood
	loop   *loop // Nil among patrols or rivals.
	draft  *loop // Where a new loop is tried out.
	router *router
	route  []grid.Point // What is left of a dash.
	hunger int          // Moves since the last meal.
	rest   int          // Moves until the next upkeep.
	to     grid.Point
}

func New(game grid.View, me grid.Player) *Solver {
	b := newBoard(game, me)
	s := &Solver{board: b, scent: scent{flood: newFlood(b)}, dodger: newDodger(b)}
	if !b.crowded() {
		s.search, s.loop, s.draft = s.dodger.own, newLoop(b), newLoop(b)
		s.router = newRouter(s.loop)
		if s.loop.lay(b.body(), s.search, false) && s.area < s.roomy() {
			s.router.complete()
		}
	}
	return s
}

func (s *Solver) Next() (grid.Dir, error) {
	snake := s.snake()
	if s.hunger++; snake.Outcome == grid.Ate {
		s.hunger, s.rest = 0, 0
	}
	if s.loop != nil && len(s.route) == 0 {
		s.sniff(s.area / 64)
		s.plan()
	}
	switch {
	case len(s.route) > 0:
		s.to, s.route, s.rest = s.route[0], s.route[1:], 0
	case s.onLoop():
		s.to = s.loop.next[snake.Head()]
	default:
		s.sniff(s.area / 1000)
		s.to = s.dodger.choose(s.cost)
	}
	return s.game.Map().Towards(snake.Head(), s.to), nil
}

func (s *Solver) Path() []grid.Point {
	switch {
	case len(s.route) > 0:
		return slices.Clone(s.route)
	case s.onLoop():
		return s.loop.wayToFood(s.to)
	}
	return s.scent.downhill(s.to)
}

func (s *Solver) onLoop() bool { return s.loop != nil && s.loop.size > 0 }

func (s *Solver) cost(p grid.Point) int {
	if s.dice.IntN(s.area) < min(s.hunger-s.area/8, s.area/4) {
		return 0
	}
	return int(s.scent.steps[p])
}

func (s *Solver) roomy() int { return max(4096, 8*s.snake().Length) }

func (s *Solver) adoptDraft() {
	s.loop, s.draft = s.draft, s.loop
	s.router.loop = s.loop
}

func (s *Solver) plan() {
	if !s.onLoop() && !s.loop.lay(s.body(), s.search, false) {
		s.dash()
		return
	}
	s.loop.follow(s.snake())
	if s.wins() && s.dash() {
		return
	}
	if s.rest--; s.rest < 0 && s.scent.dry() {
		s.rest = s.loop.gap() / 32
		if s.upkeep() {
			return
		}
	}
	if !s.safe() {
		if s.draft.lay(s.body(), s.search, true) {
			s.adoptDraft()
		}
		return
	}
	if s.hunger < s.area {
		s.steer()
	}
}

func (s *Solver) upkeep() bool {
	l := s.loop
	if l.holes() > 1 {
		if s.affords(l, s.meals(l)+1) {
			l.grow(s.roomy())
		}
		if l.gap() < s.roomy() {
			s.router.mend(400, s.safe)
		}
	}
	if len(s.scent.reached) == 0 {
		return false
	}
	food := s.scent.reached[0]
	for _, p := range s.scent.reached {
		if s.scent.steps[p] > 0 {
			break
		}
		if food = p; !l.has(p) {
			break
		}
	}
	if l.has(food) || s.router.reroute(food, s.around[food][:], 0, 400, s.safe) {
		return false
	}
	return (l.length < s.area/8 || s.hunger > 2*l.size) && s.dash()
}

func (s *Solver) steer() {
	l, smell := s.loop, s.scent.steps
	choices := s.around[l.head]
	slices.SortFunc(choices[:], func(p, q grid.Point) int { return int(smell[p] - smell[q]) })
	for i, p := range choices {
		if smell[p] >= smell[l.next[l.head]] || !l.held[p] && s.router.reroute(l.head, choices[i:i+1], 0, 30, s.safe) {
			return
		}
	}
}
