package loop

import (
	"slices"

	"snake/internal/grid"
)

// scentSpeed is the most cells that the scent covers in a turn.
const scentSpeed = 100_000

// A scent is the distance from every cell to the nearest food.
type scent struct {
	*flood
	sources []grid.Point // The foods that it comes from.
	foods   []grid.Point // All of them, as they were when it was started.
	age     int
}

// sniff keeps the scent up to date. It is started afresh when the food changes,
// and after maxAge turns because bodies move.
func (s *Solver) sniff(maxAge int) {
	c := &s.scent
	if c.age++; c.age > maxAge || !slices.Equal(c.foods, s.game.Foods()) {
		c.foods, c.age = append(c.foods[:0], s.game.Foods()...), 0
		c.sources = s.wanted()
		c.start(c.sources...)
	}
	c.fill(scentSpeed, func(p grid.Point, _ int32) bool { return s.cells[p].IsFree() })
}

// distance is how far p is from food. A hungry snake now and then ignores it,
// to break step with a patrol or a rival that is always in the way.
func (s *Solver) distance(p grid.Point) int {
	if s.dice.IntN(s.area) < min(s.hunger-s.area/8, s.area/4) {
		return 0
	}
	return int(s.scent.steps[p])
}

// wanted lists the foods to make for. One in a dead end is only worth it to win.
func (s *Solver) wanted() []grid.Point {
	return slices.DeleteFunc(slices.Clone(s.game.Foods()), func(p grid.Point) bool {
		return !s.fertile[p] && !s.lastFood()
	})
}
