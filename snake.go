package main

import "snake/internal/grid"

// A Snake is drawn on the board. All that the board cannot tell is which body
// cell is the tail, so the snake remembers its cells, in order, in a ring:
//
//	slot   0    1    2    3    4    5
//	ring [ .. | 13 | 14 | 15 | .. | .. ]
//	            tail      head
//
// A move steps the head and the tail on by one slot. Nothing shifts, so a move
// costs the same at any length.
type Snake struct {
	ring               []grid.Point
	headSlot, tailSlot int
	length             int
	facing             grid.Dir
	headCell, bodyCell grid.Cell // 'H' and 'X', or a rival's own bytes.

	target  grid.Point // The cell ahead of the head.
	read    grid.Cell  // The byte in it.
	met     grid.Cell  // The same byte, unless clash.go knows better.
	outcome grid.Outcome

	score, eaten int
}

// look reads the byte ahead of the head. This is the whole collision check.
func (s *Snake) look(b *Board, dir grid.Dir) {
	s.facing = dir
	s.target = b.Next(s.head(), dir)
	s.read = b.at(s.target)
	s.met = s.read
}

// move acts on that byte. There are three cases.
func (s *Snake) move(b *Board) grid.Outcome {
	switch {
	case s.met == grid.Blank:
		s.advanceHead(b)
		s.dropTail(b)
		return grid.Moved
	case s.met.IsFood(): // Growing is a move that keeps its tail.
		s.advanceHead(b)
		return grid.Ate
	default: // A wall, a body or anything else.
		return grid.Crashed
	}
}

// advanceHead turns the old 'H' into an 'X', and writes an 'H' on the target.
func (s *Snake) advanceHead(b *Board) {
	b.replace(s.head(), s.headCell, s.bodyCell)
	b.set(s.target, s.headCell)
	s.headSlot = s.after(s.headSlot)
	s.ring[s.headSlot] = s.target
	s.length++
}

// dropTail turns the last 'X' into a blank.
func (s *Snake) dropTail(b *Board) {
	b.replace(s.tail(), s.bodyCell, grid.Blank)
	s.tailSlot = s.after(s.tailSlot)
	s.length--
}

func (s *Snake) head() grid.Point { return s.ring[s.headSlot] }
func (s *Snake) tail() grid.Point { return s.ring[s.tailSlot] }

// after returns the next slot. The last is followed by the first: hence "ring".
func (s *Snake) after(slot int) int {
	if slot+1 == len(s.ring) {
		return 0
	}
	return slot + 1
}

// newSnake puts a player's snake on the board. body lists its cells, tail first.
func newSnake(b *Board, player grid.Player, body []grid.Point) *Snake {
	s := &Snake{
		// A slot for every cell of the map: no snake can outgrow that.
		ring:     make([]grid.Point, len(b.Cells)),
		headSlot: len(body) - 1,
		length:   len(body),
		facing:   b.Facing(body),
		headCell: player.Head(),
		bodyCell: player.Body(),
	}
	copy(s.ring, body)
	for _, p := range body {
		b.set(p, s.bodyCell)
	}
	b.set(s.head(), s.headCell)
	return s
}
