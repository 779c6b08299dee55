// Package box finds the rectangle round a room, from whose corner the solver counts its 2x2 blocks.
package box

import "snake/internal/grid"

// A Box is a rectangle of a map. Bottom and Right lie just outside it.
type Box struct{ Top, Left, Bottom, Right int }

// Around returns the smallest box that holds every marked cell.
func Around(m *grid.Map, marked []bool) Box {
	b := Box{Top: m.Rows, Left: m.Cols}
	for p, isMarked := range marked {
		if isMarked {
			row, col := m.RowCol(grid.Point(p))
			b = Box{min(b.Top, row), min(b.Left, col), max(b.Bottom, row+1), max(b.Right, col+1)}
		}
	}
	return b
}

func (b Box) Height() int { return b.Bottom - b.Top }
func (b Box) Width() int  { return b.Right - b.Left }
