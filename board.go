package main

import "snake/internal/grid"

// A Board is the world: one array of bytes, allocated once and changed in place.
//
//	************
//	*XXXXH     *     '*' wall    'H' head    ' ' blank
//	*       $  *     '$' food    'X' body
//	************
//
// The array is the picture that is printed, and it is the collision structure
// too: to learn what a snake runs into, read the byte ahead of its head.
type Board struct {
	grid.Map              // Rows, Cols and Cells, the array itself.
	writes   []grid.Write // What this turn wrote, for the x-ray and the pantry.
}

// at reads one cell.
func (b *Board) at(p grid.Point) grid.Cell {
	return b.Cells[p]
}

// set writes one cell. Every change to the world is made here.
func (b *Board) set(p grid.Point, cell grid.Cell) {
	b.writes = append(b.writes, grid.Write{At: p, Was: b.Cells[p], Cell: cell})
	b.Cells[p] = cell
}

// replace writes a cell only if it still holds the byte old. A snake tidies up
// behind itself this way, because a head may have just taken its tail's cell.
func (b *Board) replace(p grid.Point, old, cell grid.Cell) {
	if b.at(p) == old {
		b.set(p, cell)
	}
}

// forgetWrites empties the log but keeps its memory, so a turn allocates nothing.
func (b *Board) forgetWrites() {
	b.writes = b.writes[:0]
}
