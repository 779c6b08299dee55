package loop

import (
	"slices"

	"snake/internal/grid"
)

// A scene is the snake and the food, as they are or as they would be after some moves.
type scene struct {
	body   []grid.Point // From tail to head.
	foods  []grid.Point
	due    int // Meals whose new food has yet to appear.
	toGoal int // Meals that would win, or never.
}

// now is the scene on the board.
func (b *board) now() scene {
	snake := b.snake()
	body := make([]grid.Point, snake.Length)
	for i := range body {
		body[i] = snake.Part(snake.Length - 1 - i)
	}
	return scene{body: body, foods: b.game.Foods(), toGoal: b.mealsToWin()}
}

func (sc scene) head() grid.Point          { return sc.body[len(sc.body)-1] }
func (sc scene) hasFood(p grid.Point) bool { return slices.Contains(sc.foods, p) }

// after returns the scene at the end of a route.
func (sc scene) after(route ...grid.Point) scene {
	left := slices.DeleteFunc(slices.Clone(sc.foods), func(p grid.Point) bool { return slices.Contains(route, p) })
	meals := len(sc.foods) - len(left)
	return scene{slices.Concat(sc.body, route)[len(route)-meals:], left, sc.due + meals, sc.toGoal - meals}
}

// with returns the scene once the food that is due has appeared at p.
func (sc scene) with(p grid.Point) scene {
	return scene{sc.body, append(slices.Clip(sc.foods), p), 0, sc.toGoal}
}

// wins reports whether a scene is at the goal, or fills every fertile cell.
func (b *board) wins(sc scene) bool { return sc.toGoal == 0 || b.countFertile(sc.body) == b.area }

// blanks counts the cells where the next food could appear.
func (b *board) blanks(sc scene) int {
	return b.area - b.countFertile(sc.body) - b.countFertile(sc.foods)
}

func (b *board) countFertile(cells []grid.Point) int {
	n := 0
	for _, p := range cells {
		if b.fertile[p] {
			n++
		}
	}
	return n
}
