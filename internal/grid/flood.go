package grid

import "slices"

// Flood marks as seen, and lists nearest first, the cells that are joined to the
// starts. beside appends to list the cells that one is joined to directly.
func Flood(seen []bool, beside func(p Point, list []Point) []Point, starts ...Point) []Point {
	queue := slices.Clone(starts)
	for _, p := range starts {
		seen[p] = true
	}
	var joined []Point
	for i := 0; i < len(queue); i++ {
		joined = beside(queue[i], joined[:0])
		for _, next := range joined {
			if !seen[next] {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return queue
}

// Exits appends to list the cells that a move from p leads to, other than walls. It suits Flood.
func (m *Map) Exits(p Point, list []Point) []Point {
	for _, dir := range Dirs {
		if next := m.Next(p, dir); !m.Cells[next].IsWall() {
			list = append(list, next)
		}
	}
	return list
}
