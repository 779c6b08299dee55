package screen

import (
	"fmt"
	"strings"

	"snake/internal/grid"
	"snake/internal/pilot"
	"snake/internal/store"
)

// The least that a game must be direct, in per cent, for two stars and for three.
var levelStars, puzzleStars = [2]int{60, 85}, [2]int{80, 100}

// rate gives a won game its stars, and says so. They go by how few moves were wasted, which no luck can change.
func (p *playScreen) rate() store.Best {
	m := p.match
	best, needs := store.Best{Points: m.Snake(0).Score, Stars: 1}, levelStars
	if m.Level.IsPuzzle() {
		best.Moves, best.Direct, needs = m.Moves(), 100*p.par.moves/m.Moves(), puzzleStars
	} else {
		best.Direct = 100 * p.neededMoves() / max(1, m.Moves())
	}
	for _, least := range needs {
		if best.Direct >= least {
			best.Stars++
		}
	}
	p.message.Text += " " + strings.Repeat("*", best.Stars) + strings.Repeat("-", 3-best.Stars)
	switch {
	case best.Moves > 0 && best.Direct == 100:
		p.message.Text += " That is par."
	case best.Moves > 0:
		p.message.Text += " Par earns three stars."
	case best.Stars < 3:
		p.message.Text += fmt.Sprintf(" %d%% direct; %d%% earns another star.", best.Direct, needs[best.Stars-1])
	default:
		p.message.Text += fmt.Sprintf(" %d%% direct.", best.Direct)
	}
	return best
}

// neededMoves plays the game again. From each meal or key to the next, it counts
// a shortest way to the nearest one, as the board then stood.
func (p *playScreen) neededMoves() (needed int) {
	m := p.Engine.Replay(p.match.Recording)
	seeker := pilot.NewSeeker(m, 0)
	for !m.Over() {
		goal, found := seeker.Search()
		shortest, _ := seeker.Distance(goal)
		start := m.Moves()
		for arrived := false; !arrived && !m.Over(); {
			m.Seek(m.Moves() + 1)
			arrived = m.Snake(0).Ate() || m.Snake(0).Last.Read == grid.Key
		}
		if !found || shortest > m.Moves()-start {
			shortest = m.Moves() - start // The body was in the way at first.
		}
		needed += shortest
	}
	return needed
}
