package loop

import (
	"errors"
	"fmt"

	"snake/internal/grid"
)

// A Cycle is the textbook pilot. It follows one loop through every fertile
// cell, a Hamiltonian cycle, so it passes each food and never meets itself.
type Cycle struct {
	loop   *loop
	dodger *dodger // Only among patrols or rivals.
	to     grid.Point
}

// NewCycle fails if it finds no cycle that the snake already lies on.
func NewCycle(game grid.View, me grid.Player) (*Cycle, error) {
	b := newBoard(game, me)
	if err := b.checkColours(); err != nil {
		return nil, fmt.Errorf("this map has no Hamiltonian cycle: %w", err)
	}
	c := &Cycle{loop: newLoop(b)}
	if c.loop.lay(b.body(), newFlood(b), false) {
		newRouter(c.loop).complete()
	}
	if c.loop.holes() > 0 {
		return nil, errors.New("found no Hamiltonian cycle on this map that agrees with the snake's body")
	}
	if b.crowded() {
		c.dodger = newDodger(b)
	}
	return c, nil
}

// complete makes the loop as large as it can with a bounded amount of work.
func (r *router) complete() {
	r.grow(r.area)
	for tries := min(2000, 8_000_000/r.area); tries > 0 && r.holes() > 1; tries-- {
		r.mend(400, func() bool { return true })
		r.grow(r.area)
	}
}

func (c *Cycle) Next() (grid.Dir, error) {
	snake := c.loop.snake()
	onward := c.loop.next[snake.Head()]
	c.to = onward
	if c.dodger != nil {
		c.to = c.dodger.choose(func(p grid.Point) int {
			if p == onward {
				return 0
			}
			return 1
		})
	}
	return c.loop.game.Map().Towards(snake.Head(), c.to), nil
}

func (c *Cycle) Path() []grid.Point { return c.loop.wayToFood(c.to) }

// checkColours colours the cells like a chessboard. Every move changes colour,
// so a cycle has as many of one as of the other.
func (b *board) checkColours() error {
	m := b.game.Map()
	colour := func(p grid.Point) int {
		row, col := m.RowCol(p)
		return (row + col) % 2
	}
	var count [2]int
	for i, fertile := range b.fertile {
		if !fertile {
			continue
		}
		p := grid.Point(i)
		count[colour(p)]++
		for _, d := range []grid.Dir{grid.Right, grid.Down} {
			if q := b.around[p][d]; q < p && b.fertile[q] && colour(q) == colour(p) {
				return nil // Wrapping round an odd side keeps the colour.
			}
		}
	}
	if b.area%2 == 1 {
		return fmt.Errorf("it has an odd number of cells (%d)", b.area)
	}
	if count[0] != count[1] {
		return fmt.Errorf("coloured like a chessboard, it has %d cells of one colour and %d of the other", count[0], count[1])
	}
	return nil
}
