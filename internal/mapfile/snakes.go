package mapfile

import (
	"slices"

	"snake/internal/grid"
)

// findSnakes follows each body from its head.
func (p *parser) findSnakes() {
	m := &p.Map
	heads := m.Find(grid.Head)
	if len(heads) == 0 {
		p.faults.add(p.placeOf(grid.Point(max(0, slices.Index(m.Cells, grid.Body)))), "the map has no head; draw an H where the snake starts")
		return
	}
	if len(heads) > grid.MaxSnakes {
		p.faults.add(p.placeOf(heads[grid.MaxSnakes]), "too many heads: a map takes at most %d snakes; delete this H", grid.MaxSnakes)
		return
	}

	p.Snakes = make([][]grid.Point, len(heads))
	joined := make([]bool, len(m.Cells))
	for _, head := range heads {
		if joined[head] {
			continue // It touches an earlier snake, and was traced with it.
		}
		cells := flood(m, joined, head)
		if isWalledIn(m, cells) && slices.ContainsFunc(m.Cells, grid.Cell.CanEnter) {
			p.faults.add(p.placeOf(head), "this snake is walled in and cannot move; open a way out")
		}
		order := trace(m, cells)
		if order == nil {
			fork := max(0, slices.IndexFunc(cells, func(p grid.Point) bool { return isFork(m, p) }))
			p.faults.add(p.placeOf(cells[fork]), "the body can be followed two ways from here; leave a gap between its bends, and between snakes")
		}
		for end := len(order); end > 0; {
			start := end - 1
			for m.Cells[order[start]] != grid.Head {
				start--
			}
			p.Snakes[slices.Index(heads, order[start])] = order[start:end]
			slices.Reverse(order[start:end])
			end = start
		}
	}
	for i, cell := range m.Cells {
		if cell == grid.Body && !joined[i] {
			p.faults.add(p.placeOf(grid.Point(i)), "this body cell is joined to no head; connect it to an H by its sides, not its corners, or draw a wall with *")
			return
		}
	}
}

// trace puts a clump of snake cells in order: each head, then its body. Where
// bends touch there is a choice of ways, and the drawing is sound if exactly one
// uses every cell. Otherwise trace returns nil.
func trace(m *grid.Map, cells []grid.Point) (order []grid.Point) {
	heads := slices.DeleteFunc(slices.Clone(cells), func(p grid.Point) bool { return m.Cells[p] != grid.Head })
	type step struct {
		at    grid.Point
		snake uint8
		tried grid.Dir // The ways on are the four directions, and then the next head.
	}
	const nextHead = grid.Dir(len(grid.Dirs))
	used := make([]bool, len(m.Cells))
	path := []step{{at: heads[0]}}
	// The number of ways can grow without bound, so a drawing that takes too long is unclear.
	for budget := 8*len(cells) + 1<<20; len(path) > 0; budget-- {
		top := &path[len(path)-1]
		complete := len(path) == len(cells) && top.tried == 0
		if budget == 0 || complete && order != nil {
			return nil
		}
		if complete {
			for _, step := range path {
				order = append(order, step.at)
			}
		}
		way := top.tried
		top.tried++
		switch {
		case way < nextHead:
			if next, ok := beside(m, top.at, way); ok && m.Cells[next] == grid.Body && !used[next] {
				used[next] = true
				path = append(path, step{at: next, snake: top.snake})
			}
		case way == nextHead && int(top.snake)+1 < len(heads):
			path = append(path, step{at: heads[top.snake+1], snake: top.snake + 1})
		default:
			used[top.at] = false
			path = path[:len(path)-1]
		}
	}
	return order
}

func isWalledIn(m *grid.Map, cells []grid.Point) bool {
	return !slices.ContainsFunc(cells, func(p grid.Point) bool {
		return slices.ContainsFunc(grid.Dirs[:], func(d grid.Dir) bool { return m.Cells[m.Next(p, d)].CanEnter() || m.Cells[m.Next(p, d)].IsPatrol() })
	})
}

// isFork reports whether a snake cell touches more of them than a plain line would.
func isFork(m *grid.Map, p grid.Point) bool {
	touching := len(snakeCellsBeside(m, p, nil))
	return touching > 2 || touching == 2 && m.Cells[p] == grid.Head
}

// flood marks and lists the snake cells that are joined to start, nearest first.
func flood(m *grid.Map, joined []bool, start grid.Point) []grid.Point {
	return grid.Flood(joined, func(p grid.Point, list []grid.Point) []grid.Point { return snakeCellsBeside(m, p, list) }, start)
}

func snakeCellsBeside(m *grid.Map, p grid.Point, list []grid.Point) []grid.Point {
	for _, dir := range grid.Dirs {
		if next, ok := beside(m, p, dir); ok && (m.Cells[next] == grid.Body || m.Cells[next] == grid.Head) {
			list = append(list, next)
		}
	}
	return list
}

// beside is Map.Beside without wrapping: a body is drawn in one piece.
func beside(m *grid.Map, p grid.Point, dir grid.Dir) (grid.Point, bool) {
	next := m.Beside(p, dir)
	if dir == grid.Up || dir == grid.Left {
		return next, next < p
	}
	return next, next > p
}
