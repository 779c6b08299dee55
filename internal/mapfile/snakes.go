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
		body := grid.Point(max(0, slices.Index(m.Cells, grid.Body)))
		p.faults.add(p.placeOf(body), "the map has no head; draw an H where the snake starts")
		return
	}
	if len(heads) > grid.MaxSnakes {
		p.faults.add(p.placeOf(heads[grid.MaxSnakes]),
			"too many heads: a map takes at most %d snakes; delete this H", grid.MaxSnakes)
		return
	}

	p.Snakes = make([][]grid.Point, len(heads))
	joined := make([]bool, len(m.Cells))
	for _, head := range heads {
		if joined[head] {
			continue // It touches an earlier snake, and was traced with it.
		}
		cells := grid.Flood(joined, p.snakeCellsBeside, head)
		if !slices.ContainsFunc(cells, p.hasWayOut) && slices.ContainsFunc(m.Cells, grid.Cell.CanEnter) {
			p.faults.add(p.placeOf(head), "this snake is walled in and cannot move; open a way out")
		}
		order := trace(m, cells)
		if order == nil {
			fork := cells[max(0, slices.IndexFunc(cells, p.isFork))]
			p.faults.add(p.placeOf(fork), "the body can be followed two ways from here; "+
				"leave a gap between its bends, and between snakes")
		}
		var body []grid.Point
		for _, at := range slices.Backward(order) {
			body = append(body, at)
			if player := slices.Index(heads, at); player >= 0 {
				p.Snakes[player] = body
				body = nil
			}
		}
	}
	for _, at := range m.Find(grid.Body) {
		if !joined[at] {
			p.faults.add(p.placeOf(at), "this body cell is joined to no head; "+
				"connect it to an H by its sides, not its corners, or draw a wall with *")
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
	const stepsPerCell, spareSteps = 8, 1 << 20
	for budget := stepsPerCell*len(cells) + spareSteps; len(path) > 0; budget-- {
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

// hasWayOut reports whether a cell beside this one is open, or will be once a patrol has passed.
func (p *parser) hasWayOut(at grid.Point) bool {
	return slices.ContainsFunc(grid.Dirs[:], func(dir grid.Dir) bool {
		cell := p.Map.Cells[p.Map.Next(at, dir)]
		return cell.CanEnter() || cell.IsPatrol()
	})
}

// isFork reports whether a snake cell touches more of them than a plain line would.
func (p *parser) isFork(at grid.Point) bool {
	touching := len(p.snakeCellsBeside(at, nil))
	return touching > 2 || touching == 2 && p.Map.Cells[at] == grid.Head
}

func (p *parser) snakeCellsBeside(at grid.Point, list []grid.Point) []grid.Point {
	m := &p.Map
	for _, dir := range grid.Dirs {
		if next, ok := beside(m, at, dir); ok && (m.Cells[next] == grid.Body || m.Cells[next] == grid.Head) {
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
