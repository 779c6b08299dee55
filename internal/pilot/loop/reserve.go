package loop

import "snake/internal/grid"

// Under classic rules a snake that fills its loop runs into its own tail. Food
// that lands in the gap cannot always be dodged, so the snake stops eating while
// it has enough slack in reserve to make a fatal run of such food unlikely.
const (
	tolerableRisk = 1e-5
	dodgeChance   = 0.3 // Roughly, that a new loop can be laid clear of a food.
)

// safe reports whether the snake can afford whatever it would eat on its loop.
func (s *Solver) safe() bool {
	meals := s.loop.meals()
	return meals == 0 || s.loop.affords(meals)
}

// shunFood moves the snake to a loop with no food on it. Failing that it takes a
// short one, where there is less to eat and less new food will land.
func (s *Solver) shunFood() {
	const spare = 12 // Slack enough to make up for what it must eat.
	if !s.layAfresh(s.game.Foods()) && s.draft.lay(s.body(), nil, 2*spare, s.search) &&
		s.draft.slack()-s.draft.meals() >= spare && s.draft.meals() < s.loop.meals() {
		s.adoptDraft()
	}
}

// meals counts the foods in the gap.
func (l *loop) meals() int {
	n := 0
	for _, p := range l.game.Foods() {
		if l.has(p) && !l.held[p] {
			n++
		}
	}
	return n
}

// affords reports whether enough slack would be left after some meals.
func (l *loop) affords(meals int) bool {
	if l.mayFill() {
		return true
	}
	foods := max(len(l.game.Foods()), 1)
	elsewhere := max(l.holes()-(foods-1), 0)
	risk := 1.0
	for slack := 1; slack <= l.slack()-meals; slack++ {
		landsInGap := float64(slack+l.trailing) / float64(slack+elsewhere)
		risk *= landsInGap * (1 - dodgeChance/float64(foods))
		if risk < tolerableRisk || slack > l.area/3 {
			return true
		}
	}
	return false
}

// mayFill reports whether the loop needs no reserve: the snake can follow its
// tail closely, or wins first, or will have filled all that an odd room allows.
func (l *loop) mayFill() bool {
	toGoal := l.game.Goal() - l.snake().Eaten
	return l.game.Rules() == grid.Modern && l.trailing == 0 ||
		l.holes() == 0 || 0 < toGoal && toGoal <= l.slack() ||
		l.holes() == 1 && l.isRoom
}
