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
	for len(g.pantry.foods.points) < g.settings.Food && !g.pantry.blanks.isEmpty() {
		food := g.chance(g.pantry.blanks.points)
		g.board.set(food.At, food.Cell)
		g.pantry.follow(g.board.writes[len(g.board.writes)-1:])
	}
}

// A pantry lists the food on the board, and the blanks where more may appear.
// No move reads it.
type pantry struct {
	terrain.Ground
	blanks, foods pointList
}

// follow keeps the lists in step with writes to the board.
func (pa *pantry) follow(writes []grid.Write) {
	for _, write := range writes {
		if list := pa.listFor(write.At, write.Was); list != nil {
			list.remove(write.At)
		}
		if list := pa.listFor(write.At, write.Cell); list != nil {
			list.add(write.At)
		}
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
