package main

import (
	"slices"

	"snake/internal/grid"
)

// These methods are how the packages under internal/ see a game, since Go lets
// nothing import package main.

func (g *Game) Map() *grid.Map        { return &g.board.flat }
func (g *Game) Writes() []grid.Write  { return g.board.writes }
func (g *Game) FoodCells() []bool     { return g.food.foodCells }
func (g *Game) Area() int             { return g.food.area }
func (g *Game) Foods() []grid.Point   { return g.food.lists[foods] }
func (g *Game) Keys() []grid.Point    { return g.locks.keys }
func (g *Game) Patrols() []grid.Point { return g.patrols.at }
func (g *Game) Rules() grid.Rules     { return g.settings.Rules }
func (g *Game) Moves() int            { return g.moves }
func (g *Game) Result() grid.Result   { return g.result }
func (g *Game) Snakes() int           { return len(g.snakes) }

func (g *Game) Snake(player grid.Player) grid.SnakeView {
	s := g.snakes[player]
	return grid.SnakeView{
		Ring: s.ring, HeadSlot: s.headSlot, TailSlot: s.tailSlot, Length: s.length,
		Facing: s.facing, Score: s.score, Eaten: s.eaten, Last: s.last, Crashed: s.crashed,
	}
}

// Checkpoint copies the game as it stands. restore brings that moment back, in
// the same arrays, so all who hold a view of the game go back with it.
func (g *Game) Checkpoint() (restore func()) {
	saved := *g
	arrays := []func(){
		keep(g.board.flat.Cells), keep(g.board.writes), keep(g.patrols.at), keep(g.locks.keys),
		keep(g.food.foodCells), keep(g.food.listOf), keep(g.food.slotOf),
	}
	for _, points := range g.food.lists {
		arrays = append(arrays, keep(points))
	}
	var snakes []Snake
	for _, s := range g.snakes {
		snakes = append(snakes, *s)
		arrays = append(arrays, keep(s.ring))
	}
	return func() {
		*g = saved
		for player, s := range snakes {
			*g.snakes[player] = s
		}
		for _, restore := range arrays {
			restore()
		}
	}
}

func keep[T any](array []T) (restore func()) {
	saved := slices.Clone(array)
	return func() { copy(array, saved) }
}
