package loop

import (
	"slices"

	"snake/internal/grid"
)

// sight is the most cells that a dodger floods round a head.
const sight = 4096

// A dodger picks one move at a time. It is for when no loop can be trusted,
// because rivals or many patrols may cut it, or the body lies on none.
type dodger struct {
	*board
	own, rivals *flood
}

func newDodger(b *board) *dodger { return &dodger{b, newFlood(b), newFlood(b)} }

// choose returns the safest cell to enter, and of equally safe ones the cheapest.
func (d *dodger) choose(cost func(grid.Point) int) grid.Point {
	d.timeBodies()
	d.floodRivals()
	snake, patrols := d.snake(), d.nearPatrols()
	best, bestMerit := d.around[snake.Head()][snake.Facing], []int(nil)
	for _, p := range d.around[snake.Head()] {
		if d.cells[p].IsPatrol() || !d.openAfter(0)(p, 1) {
			continue
		}
		if d.cells[p].IsFood() && d.lastFood() && d.rivals.steps[p] > 1 {
			return p
		}
		merit := []int{ // In order of importance.
			d.survival(p, patrols),
			min(int(d.rivals.steps[p]), 2), // A rival one step away could meet it head on.
			d.room(p),
			-cost(p),
			d.rng.Int(),
		}
		if slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit = p, merit
		}
	}
	return best
}

func (d *dodger) floodRivals() {
	var heads []grid.Point
	for player := range grid.Player(d.game.Snakes()) {
		if rival := d.game.Snake(player); player != d.me && !rival.Crashed {
			heads = append(heads, rival.Head())
		}
	}
	d.rivals.start(heads...)
	d.rivals.fill(sight, d.openAfter(1)) // A turn early, as they may follow their own tails.
}

// room counts the cells that the snake can reach through p before any rival,
// up to as many as it could want.
func (d *dodger) room(p grid.Point) int {
	open := d.openAfter(1)
	if d.cells[p].IsFood() {
		open = d.openAfter(0) // Eating holds the tail back a turn.
	}
	d.own.start(p)
	d.own.fill(min(d.snake().Length*3/2+4, 16*sight), func(q grid.Point, step int32) bool {
		return open(q, step) && step+1 < d.rivals.steps[q]
	})
	return d.own.done
}
