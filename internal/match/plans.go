package match

import (
	"snake/internal/grid"
	"snake/internal/pilot"
)

// Distances shows the search of the first pilot that has one to show, or is nil.
func (m *Match) Distances() func(grid.Point) (distance int, reached bool) {
	for _, seat := range m.seats {
		if seeker, ok := seat.pilot.(*pilot.Seeker); ok && !m.Over() {
			seeker.Search()
			return seeker.Distance
		}
	}
	return nil
}

// Paths adds to points the cells that the pilots mean to enter, as far as food.
func (m *Match) Paths(points []grid.Point) []grid.Point {
	board := m.Map()
	for i, seat := range m.seats {
		snake := m.Snake(grid.Player(i))
		if seat.pilot == nil || snake.Crashed || m.Over() {
			continue
		}
		p := snake.Head()
		for turns := m.future(); len(turns) > 0 && !board.Cells[p].IsFood(); turns = turns[1:] {
			p = board.Next(p, turns[0][i])
			points = append(points, p)
		}
		if board.Cells[p].IsFood() {
			continue
		}
		if seat.decided {
			points = append(points, board.Next(p, seat.dir))
		}
		points = append(points, seat.pilot.Path()...)
	}
	return points
}
