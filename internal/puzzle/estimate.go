package puzzle

import (
	"math"
	"math/bits"
	"slices"

	"snake/internal/grid"
)

// An estimate gives the fewest moves that a head with no body would need, which
// can never be more than the snake needs. It is a table of every position of
// that simpler game, filled by one breadth-first search back from the wins.
type estimate struct {
	board  *grid.Map
	bitOf  []taken // By Point, for the foods and keys that it follows.
	foods  taken
	keys   taken
	toEat  int // Of those foods.
	toGo   []uint16
	states int // For one value of taken.
}

// taken has a bit for each food or key that is gone.
type taken uint32

const (
	maxStates = 1 << 22
	hopeless  = math.MaxUint16
)

func (e *estimate) index(t taken, head grid.Point, facing grid.Dir) int {
	return int(t)*e.states + int(head)*len(grid.Dirs) + int(facing)
}

// newEstimate follows as many foods and keys as its table has room for. It takes the others as free.
func newEstimate(game grid.View) *estimate {
	m := new(game.Map().Clone())
	e := &estimate{board: m, bitOf: make([]taken, len(m.Cells)), toEat: game.Goal(), states: len(m.Cells) * len(grid.Dirs)}
	foods, next := 0, taken(1)
	for p, cell := range m.Cells {
		fits := 2*int(next)*e.states <= maxStates
		switch {
		case cell.IsFood() && !fits:
			e.toEat--
		case cell.IsFood():
			e.bitOf[p], e.foods, next, foods = next, e.foods|next, next<<1, foods+1
		case cell == grid.Key && fits:
			e.bitOf[p], e.keys, next = next, e.keys|next, next<<1
		}
	}
	e.toGo = slices.Repeat([]uint16{hopeless}, int(next)*e.states)
	mayShrink := slices.ContainsFunc(m.Cells, func(c grid.Cell) bool { return c.Kind().Growth < 0 })
	e.fill(func(t taken) bool { return mayShrink || game.Snake(0).Length == 1 && t&e.foods == 0 })
	return e
}

// fill needs to know when the snake might be a lone head, which can reverse.
func (e *estimate) fill(isLone func(taken) bool) {
	var queue []int32
	for t := range taken(len(e.toGo) / e.states) {
		for i := e.index(t, 0, 0); bits.OnesCount32(uint32(t&e.foods)) >= e.toEat && i < e.index(t+1, 0, 0); i++ {
			e.toGo[i], queue = 0, append(queue, int32(i))
		}
	}
	for i := 0; i < len(queue); i++ {
		state := int(queue[i])
		t, head, facing := taken(state/e.states), grid.Point(state%e.states/len(grid.Dirs)), grid.Dir(state%len(grid.Dirs))
		cell, bit := e.board.Cells[head], e.bitOf[head]
		if t&bit != bit || cell.IsWall() && (cell != grid.Lock || t&e.keys != e.keys) {
			continue // No move leads here.
		}
		from := e.board.Next(head, facing.Reverse())
		for _, before := range [...]taken{t, t &^ bit} {
			for _, dir := range grid.Dirs {
				if j := e.index(before, from, dir); e.toGo[j] == hopeless && (dir != facing.Reverse() || isLone(before)) {
					e.toGo[j], queue = min(e.toGo[state]+1, hopeless-1), append(queue, int32(j))
				}
			}
		}
	}
}
