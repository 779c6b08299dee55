package loop

import (
	"slices"

	"snake/internal/grid"
)

// A position is the snake and the food, as they are or as they would be after some moves.
type position struct {
	body   []grid.Point // From tail to head.
	moves  []grid.Point // The imagined moves that lead here.
	foods  []grid.Point
	due    int // Meals whose new food has yet to appear.
	toGoal int // Meals that would win, or never.
}

// now is the position on the board.
func (b *board) now() position {
	return position{body: b.snake().Body(), foods: b.game.Foods(), toGoal: b.mealsToWin()}
}

func (pos position) head() grid.Point          { return pos.body[len(pos.body)-1] }
func (pos position) hasFood(p grid.Point) bool { return slices.Contains(pos.foods, p) }

// after returns the position at the end of a route.
func (pos position) after(route ...grid.Point) position {
	left := slices.DeleteFunc(slices.Clone(pos.foods), func(p grid.Point) bool { return slices.Contains(route, p) })
	meals := len(pos.foods) - len(left)
	body := slices.Concat(pos.body, route)[len(route)-meals:]
	return position{body, slices.Concat(pos.moves, route), left, pos.due + meals, pos.toGoal - meals}
}

// with returns the position once the food that is due has appeared at p.
func (pos position) with(p grid.Point) position {
	return position{pos.body, pos.moves, append(slices.Clip(pos.foods), p), 0, pos.toGoal}
}

// wins reports whether a position is at the goal, or fills every food cell.
func (b *board) wins(pos position) bool {
	return pos.toGoal == 0 || b.countFoodCells(pos.body) == b.area
}

// blanks counts the cells where the next food could appear.
func (b *board) blanks(pos position) int {
	return b.area - b.countFoodCells(pos.body) - b.countFoodCells(pos.foods)
}

func (b *board) countFoodCells(cells []grid.Point) int {
	n := 0
	for _, p := range cells {
		if b.foodCells[p] {
			n++
		}
	}
	return n
}
