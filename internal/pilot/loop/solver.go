// Package loop holds the two pilots that keep the snake on a closed loop, which
// is safe to follow for ever. A Cycle never changes its loop. A Solver bends it
// towards the food, and lays a new one when that is not enough.
package loop

import (
	"slices"

	"snake/internal/grid"
)

// startingMends is enough to complete the loop in a small room, where the snake
// could grow too long before the mending on its way has done so.
const startingMends = 100

// A Solver plays any map.
type Solver struct {
	*board
	scent  scent
	dodger *dodger
	hunger int        // Moves since the last meal.
	to     grid.Point // Where the last answer leads.

	// The rest is only for a snake that has the map to itself.
	loop   *loop
	draft  *loop // Where a new loop is tried out.
	router *router
	search *flood
	route  []grid.Point // What is left of a dash.
	rest   int          // Moves until the next review.
}

// New makes a solver for one snake, at any point of a game.
func New(game grid.View, me grid.Player) *Solver {
	b := newBoard(game, me)
	s := &Solver{board: b, scent: scent{flood: newFlood(b)}, dodger: newDodger(b)}
	if !b.crowded() {
		s.loop, s.draft, s.search = newLoop(b), newLoop(b), newFlood(b)
		s.router = newRouter(s.loop)
		if s.area > s.ample() || !s.router.span(startingMends, s.search) {
			s.layAfresh(nil)
		}
	}
	return s
}

// Next goes on with a dash, or along the loop, or dodges when it has neither.
func (s *Solver) Next() (grid.Dir, error) {
	snake := s.snake()
	if s.hunger++; snake.Outcome == grid.Ate {
		s.hunger, s.rest = 0, 0
	}
	if s.loop != nil && len(s.route) == 0 {
		s.sniff(s.area / 16)
		s.plan()
	}
	switch {
	case len(s.route) > 0:
		s.to, s.route, s.rest = s.route[0], s.route[1:], 0
	case s.onLoop():
		s.to = s.loop.next[snake.Head()]
	default:
		s.sniff(s.area / 1000) // Every turn, on a map that fits a screen.
		s.to = s.dodger.choose(s.distance)
	}
	return s.game.Map().Towards(snake.Head(), s.to), nil
}

// Path lists the cells that the snake means to enter after its next move.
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

// plan changes the loop for the better, or starts a dash.
func (s *Solver) plan() {
	if !s.onLoop() && !s.layAfresh(nil) {
		s.dash()
		return
	}
	s.loop.follow(s.snake())
	if mayWin := s.lastFood() || len(s.loop.body)+1 == s.area; mayWin && s.dash() {
		return
	}
	// Work that costs a walk round the gap is done less often when that is long.
	if s.dice.IntN(1+s.loop.slack()/8) == 0 || s.hunger == 0 {
		s.fetch()
	}
	if s.rest--; s.rest < 0 && s.scent.dry() {
		s.rest = s.dice.IntN(1 + s.loop.size/16)
		if s.review() {
			return
		}
	}
	if !s.safe() {
		s.shunFood()
	} else if s.hunger < s.loop.size {
		s.steer() // Not for ever: the same shortcuts could keep missing the food.
	}
}

// steer bends the loop at the head towards the scent.
func (s *Solver) steer() {
	head, smell := s.loop.head(), s.scent.steps
	choices := s.around[head]
	slices.SortFunc(choices[:], func(p, q grid.Point) int { return int(smell[p] - smell[q]) })
	for _, p := range choices {
		if smell[p] >= smell[s.loop.next[head]] || s.router.shortcut(p, s.safe) {
			return
		}
	}
}

// fetch tries to bend the loop through a wanted food that lies off it.
func (s *Solver) fetch() {
	if foods := s.scent.sources; len(foods) > 0 {
		if food := foods[s.dice.IntN(len(foods))]; s.loop.isHole(food) {
			s.router.takeIn(food, 0, s.safe)
		}
	}
}

// review enlarges the loop, and reports whether it has left it for a dash. A new
// loop may be smaller, so only a short snake or a hungry one takes that chance.
func (s *Solver) review() bool {
	l := s.loop
	if l.holes() > 1 && l.slack() < s.ample() {
		if l.affords(l.meals() + 1) {
			l.grow(s.ample())
		}
		s.router.mend(s.safe)
	}
	if l.size > l.holes() && !slices.ContainsFunc(s.scent.sources, l.isHole) {
		return false // The food will come round, and the loop is worth keeping.
	}
	short, hungryLaps := len(l.body) < s.area/8, s.hunger/l.size
	if (short || hungryLaps >= 2) && s.dash() {
		return true
	}
	return hungryLaps >= 3 && s.dice.IntN(2) == 0 && s.roam()
}

// ample is the most slack worth having. It keeps the work small on a huge map.
func (s *Solver) ample() int { return max(4096, 8*s.snake().Length) }

// layAfresh replaces the loop by one that misses the barred cells, if it can.
func (s *Solver) layAfresh(barred []grid.Point) bool {
	ok := s.draft.lay(s.body(), barred, s.ample(), s.search)
	if ok {
		s.adoptDraft()
	}
	return ok
}

func (s *Solver) adoptDraft() {
	s.loop, s.draft = s.draft, s.loop
	s.router.loop = s.loop
}
