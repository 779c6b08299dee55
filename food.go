package main

import (
	"slices"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/terrain"
)

// growFood tops the board up. It picks from a list of the blanks, so it takes
// one try even when one blank is left.
func (g *Game) growFood() {
	pantry := &g.board.pantry
	for len(pantry.foods.points) < g.settings.Food && !pantry.blanks.isEmpty() {
		food := g.chance(pantry.blanks.points)
		g.board.set(food.At, food.Cell)
	}
}

// A pantry lists the food on the board, and the blanks where more may appear.
// Board.set keeps it in step with the array.
type pantry struct {
	terrain.Ground
	blanks, foods pointList
}

// update notes that the byte at p is changing from old to cell.
func (pa *pantry) update(p grid.Point, old, cell grid.Cell) {
	if list := pa.listFor(p, old); list != nil {
		list.remove(p)
	}
	if list := pa.listFor(p, cell); list != nil {
		list.add(p)
	}
}

func (pa *pantry) listFor(p grid.Point, cell grid.Cell) *pointList {
	if cell == grid.Blank && pa.Fertile[p] {
		return &pa.blanks
	}
	if cell.IsFood() && pa.Reachable[p] {
		return &pa.foods
	}
	return nil
}

// isBare reports whether every cell where food can appear is full.
func (pa *pantry) isBare() bool {
	return pa.blanks.isEmpty() && !slices.ContainsFunc(pa.foods.points, func(p grid.Point) bool { return pa.Fertile[p] })
}

func newPantry(level *mapfile.Level) pantry {
	cells := level.Map.Cells
	places := make([]int32, len(cells)) // Shared, since no cell is in both lists.
	pa := pantry{
		Ground: terrain.Survey(&level.Map, level.Snakes),
		blanks: pointList{make([]grid.Point, 0, len(cells)), places},
		foods:  pointList{nil, places},
	}
	for p, cell := range cells {
		if list := pa.listFor(grid.Point(p), cell); list != nil {
			list.add(grid.Point(p))
		}
	}
	return pa
}

// A pointList adds and removes points in constant time, by keeping no order.
type pointList struct {
	points []grid.Point
	places []int32 // For each point in the list, its index there.
}

func (l *pointList) isEmpty() bool { return len(l.points) == 0 }

func (l *pointList) add(p grid.Point) {
	l.places[p] = int32(len(l.points))
	l.points = append(l.points, p)
}

// remove fills the gap with the last point.
func (l *pointList) remove(p grid.Point) {
	last := l.points[len(l.points)-1]
	l.points[l.places[p]], l.places[last] = last, l.places[p]
	l.points = l.points[:len(l.points)-1]
}
