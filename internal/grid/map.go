package grid

import "slices"

// A Point is a place on the map: map[row][col] is Cells[row*Cols+col].
type Point int32

// A Map is the world: Rows x Cols bytes in one array, row after row.
type Map struct {
	Rows, Cols int
	Cells      []Cell
}

func (m *Map) Point(row, col int) Point { return Point(row*m.Cols + col) }

func (m *Map) RowCol(p Point) (row, col int) { return int(p) / m.Cols, int(p) % m.Cols }

func (m *Map) Row(row int) []Cell { return m.Cells[row*m.Cols:][:m.Cols] }

func (m *Map) Clone() Map { return Map{m.Rows, m.Cols, slices.Clone(m.Cells)} }

// Next returns the neighbour of p. Past an edge lies the opposite edge, so no
// move can leave the array: only wall bytes hold a snake in.
func (m *Map) Next(p Point, d Dir) Point {
	cols, size := Point(m.Cols), Point(len(m.Cells))
	switch d {
	case Up:
		if p < cols {
			p += size
		}
		return p - cols
	case Down:
		if p >= size-cols {
			p -= size
		}
		return p + cols
	case Left:
		if p%cols == 0 {
			p += cols
		}
		return p - 1
	default:
		if p%cols == cols-1 {
			p -= cols
		}
		return p + 1
	}
}

// Towards returns the direction that leads from p to its neighbour next.
func (m *Map) Towards(p, next Point) Dir {
	return Dir(slices.IndexFunc(Dirs[:], func(d Dir) bool { return m.Next(p, d) == next }))
}

// Append adds the map to text as plain rows, each with a newline.
func (m *Map) Append(text []byte) []byte {
	for row := range m.Rows {
		for _, c := range m.Row(row) {
			text = append(text, byte(c))
		}
		text = append(text, '\n')
	}
	return text
}
