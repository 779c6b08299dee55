// Package duel holds the solver's method for two snakes. It plays the next few
// turns in imagination, expects the rival's best reply to each move, and judges
// where that leads by the cells and the food that each snake would reach first.
package duel

import (
	"math/rand/v2"
	"slices"

	"snake/internal/grid"
)

const (
	maxCells = 5_000  // On a larger map, even one turn ahead is slow to judge.
	maxDepth = 12     // Turns to look ahead.
	effort   = 20_000 // Cells to visit for one move. A count, unlike a clock, lets a game repeat.
)

// The merit of an ending outweighs that of any position.
const (
	won   = 10_000_000
	drawn = -won / 100 // A head-on crash is only for a snake that is trapped anyway.
)

// A Duellist steers one snake against one rival.
type Duellist struct {
	*board
	rng *rand.Rand // Breaks ties, so that two snakes do not keep step for ever.
}

// New reports false for a game that has more to it than two snakes, walls and food.
func New(game grid.View, player grid.Player) (d *Duellist, fits bool) {
	isPlain := len(game.Patrols()) == 0 && len(game.Keys()) == 0
	if game.Snakes() != 2 || !isPlain || len(game.Map().Cells) > maxCells {
		return nil, false
	}
	return &Duellist{newBoard(game, player), rand.New(rand.NewPCG(uint64(player), 0))}, true
}

// Next looks one turn ahead, then two, and so on while its effort lasts.
func (d *Duellist) Next() (grid.Dir, error) {
	now := d.look()
	moves := d.around[now.heads[me]]
	d.rng.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	d.visits = 0
	for depth := 1; depth <= maxDepth; depth++ {
		best, merit := d.bestMove(now, moves, depth, -2*won, 2*won)
		if depth > 1 && (d.visits > effort || merit < -won/2) {
			break // The search was cut short, or only the rival's mistake can help.
		}
		// The best move goes first, where it cuts the next search shortest.
		i := slices.Index(moves[:], best)
		moves[0], moves[i] = moves[i], moves[0]
		if merit > won/2 {
			break
		}
	}
	return d.game.Map().Towards(now.heads[me], moves[0]), nil
}

// Path is empty, since every move depends on the rival's last.
func (d *Duellist) Path() []grid.Point { return nil }

// bestMove finds the move whose worst outcome is best. Each snake already has a
// choice elsewhere, worth floor to this one and ceiling to the rival, so merits
// outside those need not be exact. This is called alpha-beta pruning.
func (d *Duellist) bestMove(pos position, moves [4]grid.Point, depth, floor, ceiling int) (best grid.Point, merit int) {
	best = moves[0]
	for _, move := range moves {
		worst := d.worstReply(pos, move, depth, floor, ceiling)
		if worst > floor {
			best, floor = move, worst
		}
		if floor >= ceiling {
			break
		}
	}
	return best, floor
}

// worstReply is the merit of a move if the rival guesses it.
func (d *Duellist) worstReply(pos position, move grid.Point, depth, floor, ceiling int) int {
	for _, reply := range d.around[pos.heads[rival]] {
		ceiling = min(ceiling, d.play(pos, [2]grid.Point{move, reply}, depth, floor, ceiling))
		if ceiling <= floor {
			break
		}
	}
	return ceiling
}

// play imagines one turn, and returns the merit of what follows.
func (d *Duellist) play(pos position, heads [2]grid.Point, depth, floor, ceiling int) int {
	d.visits++
	pos = d.advance(pos, heads)
	if merit, over := d.ending(pos); over {
		return merit
	}
	if pos.turn > 1 && d.visits > effort {
		return 0 // Next throws this search away.
	}
	mine, theirs := d.occupy(pos, me), d.occupy(pos, rival)
	var merit int
	if depth == 1 {
		merit = d.judge(pos)
	} else {
		_, merit = d.bestMove(pos, d.around[heads[me]], depth-1, floor, ceiling)
	}
	d.cells[heads[me]], d.cells[heads[rival]] = mine, theirs
	return merit
}

// ending reports whether the game is over. A quick win is best, and a slow loss least bad.
func (d *Duellist) ending(pos position) (merit int, over bool) {
	iFinish := pos.meals[me] == d.mealsToWin[me]
	rivalFinishes := pos.meals[rival] == d.mealsToWin[rival]
	switch {
	case !d.isFree(&pos, pos.heads[me], pos.turn):
		return -won + pos.turn, true
	case !d.isFree(&pos, pos.heads[rival], pos.turn):
		return won - pos.turn, true
	case pos.heads[me] == pos.heads[rival], iFinish && rivalFinishes:
		return drawn, true
	case iFinish:
		return won - pos.turn, true
	case rivalFinishes:
		return -won/4 + pos.turn, true // Better than a crash, since the rival may not see it.
	}
	return 0, false
}
