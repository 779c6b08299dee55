package main

import (
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/terrain"
)

// growFood tops the board up. It picks from a list of the blanks, so it takes
// one try even when one blank is left.
func (g *Game) growFood() {
	for _, write := range g.board.writes {
		g.food.file(write.At, g.board.at(write.At))
	}
	for len(g.food.lists[foods]) < g.settings.Food && len(g.food.lists[blanks]) > 0 {
		food := g.placeFood(g.food.lists[blanks])
		g.board.set(food.At, food.Cell)
		g.food.file(food.At, food.Cell)
	}
}

// A foodIndex lists the food on the board, and the blanks where more may appear.
// No move reads it.
type foodIndex struct {
	terrain.Ground
	lists  [listCount][]grid.Point
	listOf []list  // By Point, the list that holds it,
	slotOf []int32 // and its index there.
	left   int     // The food cells that are still to be filled.
}

type list uint8

const (
	unlisted list = iota
	blanks
	foods
	otherOpen // No food appears on these, but they are to be filled too.
	listCount
)

// file moves p to the list that its cell belongs in. The lists keep no order,
// so that this takes constant time.
func (f *foodIndex) file(p grid.Point, cell grid.Cell) {
	from, to := f.listOf[p], f.listFor(p, cell)
	if from == to {
		return
	}
	if from != unlisted {
		points := f.lists[from]
		last := points[len(points)-1]
		points[f.slotOf[p]] = last
		f.slotOf[last] = f.slotOf[p]
		f.lists[from] = points[:len(points)-1]
	}
	if to != unlisted {
		f.slotOf[p] = int32(len(f.lists[to]))
		f.lists[to] = append(f.lists[to], p)
	}
	f.listOf[p] = to
	if f.FoodCells[p] && from == unlisted {
		f.left++
	} else if f.FoodCells[p] && to == unlisted {
		f.left--
	}
}

func (f *foodIndex) listFor(p grid.Point, cell grid.Cell) list {
	switch {
	case cell == grid.Blank && f.FoodCells[p]:
		return blanks
	case cell.IsFood() && cell.IsPlain() && f.Reachable[p]: // What pilots go round must not hold other food back.
		return foods
	case cell.Role() == grid.Open && f.FoodCells[p]:
		return otherOpen
	}
	return unlisted
}

func (f *foodIndex) isBoardFull() bool { return f.left == 0 }

func newFoodIndex(level *mapfile.Level) foodIndex {
	size := len(level.Map.Cells)
	f := foodIndex{Ground: terrain.Survey(&level.Map, level.Snakes), listOf: make([]list, size), slotOf: make([]int32, size)}
	f.lists[blanks] = make([]grid.Point, 0, f.Area)
	for p, cell := range level.Map.Cells {
		f.file(grid.Point(p), cell)
	}
	return f
}
