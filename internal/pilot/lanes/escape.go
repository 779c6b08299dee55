package lanes

import (
	"slices"

	"snake/internal/grid"
)

// An escape proves that a snake which has just eaten will outlive its knot,
// wherever the one food falls. Only meals can delay the tail. So the snake goes
// to the first fork as if it ate at every move, and from there it needs two
// routes with no cell in common: the food can block only one.
type escape struct {
	lead   []grid.Point
	routes [2][]grid.Point
}

// find looks for an escape, given what was gone at the meal.
func (e *escape) find(b *body, gone moment) bool {
	defer b.rewind(b.now)
	e.lead, e.routes[cross], e.routes[circle] = e.lead[:0], e.routes[cross][:0], e.routes[circle][:0]
	for !b.isSafe(cross, gone) || !b.isSafe(circle, gone) {
		if !step(b, &e.lead, cross, gone, nil) {
			return false
		}
	}
	fork := b.now
	for _, w := range ways {
		for gone := gone; gone < b.knot; gone++ {
			if !step(b, &e.routes[w], w, gone, e.routes[w.other()]) {
				return false
			}
		}
		b.rewind(fork)
	}
	return true
}

// step extends a route by a safe move to a cell that is not taken. Routes that
// favour different ways bend apart.
func step(b *body, route *[]grid.Point, favourite way, gone moment, taken []grid.Point) bool {
	for _, w := range [...]way{favourite, favourite.other()} {
		if next := b.exit(w); b.isSafe(w, gone) && !slices.Contains(taken, next) {
			*route = append(*route, next)
			b.try(next, false)
			return true
		}
	}
	return false
}

// avoiding appends the moves of the escape that has no food after the fork.
func (e *escape) avoiding(isFood func(grid.Point) bool, path []grid.Point) []grid.Point {
	route := e.routes[cross]
	if slices.ContainsFunc(route, isFood) {
		route = e.routes[circle]
	}
	return append(append(path, e.lead...), route...)
}
