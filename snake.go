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
	length             int // How many cells it has.
	fullLength         int // How many it should have. Food adds to this.
	facing             grid.Dir
	headCell, bodyCell grid.Cell // 'H' and 'X', or a rival's own bytes.
	crashed            bool

	score, eaten int
	effect       grid.Effect
	last         grid.Move // For the x-ray.
}

// move reads the byte ahead of the head, which picks one of three cases.
// That one read is the whole collision check.
func (s *Snake) move(b *Board) {
	ahead := b.next(s.head(), s.facing)
	cell := b.at(ahead)
	switch cell.Role() {
	case grid.Open: // ' '
		s.advanceHead(b, ahead)
		s.pullTail(b)
	case grid.Edible: // '$': the snake should now be longer, so its tail stays.
		s.eat(cell)
		s.advanceHead(b, ahead)
		s.pullTail(b)
	default: // '*', 'X' or anything else.
		s.crashed = true
	}
	s.last = grid.Move{To: ahead, Read: cell}
}

// advanceHead turns the old 'H' into an 'X', and writes an 'H' ahead of it.
func (s *Snake) advanceHead(b *Board, ahead grid.Point) {
	if s.fullLength > 1 { // A lone head has no body.
		b.set(s.head(), s.bodyCell)
	}
	b.set(ahead, s.headCell)
	s.headSlot = s.after(s.headSlot)
	s.ring[s.headSlot] = ahead
	s.length++
}

// pullTail shortens the snake until it is as long as it should be.
func (s *Snake) pullTail(b *Board) {
	for s.length > s.fullLength {
		s.dropTail(b)
	}
}

// dropTail turns the last 'X' into a blank.
func (s *Snake) dropTail(b *Board) {
	b.set(s.tail(), grid.Blank)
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
		ring:       make([]grid.Point, len(b.flat.Cells)),
		headSlot:   len(body) - 1,
		length:     len(body),
		fullLength: len(body),
		facing:     b.flat.Facing(body),
		headCell:   player.Head(),
		bodyCell:   player.Body(),
	}
	copy(s.ring, body)
	for _, p := range body {
		b.set(p, s.bodyCell)
	}
	b.set(s.head(), s.headCell)
	return s
}
