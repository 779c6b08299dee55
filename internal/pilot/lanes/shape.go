package lanes

import "snake/internal/grid"

// A shape measures how much the body will be in the way of later foods. A body
// that lies against itself and the walls leaves the free cells in one open
// piece, and it stays so if the cells that lie together also leave together.
type shape struct {
	outline int // The sides that the body shares with free cells.
	sprawl  int // The outline, summed over the moves until all of this body is gone.
}

// shapeHead accounts for the head entering p.
func (b *body) shapeHead(p grid.Point) {
	added := b.shapeOf(p)
	b.outline += added.outline
	b.sprawl += added.sprawl
}

// shapeTail accounts for the tail leaving its cell.
func (b *body) shapeTail() {
	b.sprawl -= b.outline
	b.outline -= b.shapeOf(b.tail).outline
}

// shapeOf returns what a new head at p adds to the shape.
func (b *body) shapeOf(p grid.Point) (added shape) {
	j := &b.at[p]
	for _, side := range [...]grid.Point{j.exits[cross], j.exits[circle], j.entries[cross], j.entries[circle]} {
		if side == b.wall {
			continue
		}
		// The side is covered while the neighbour stays, and bare after that.
		covered := max(b.cellTimes[side]-b.gone, 0)
		added.sprawl += b.length() + 1 - 2*covered
		added.outline += 1 - 2*min(covered, 1)
	}
	return added
}
