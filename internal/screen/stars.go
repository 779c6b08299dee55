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

// rate gives a won game its stars. They go by how few moves were wasted, which no luck can change.
func (p *playScreen) rate() store.Best {
	m := p.match
	best := store.Best{Points: m.Snake(0).Score, Stars: 1}
	needs := levelStars
	if m.Level.IsPuzzle() {
		needs = puzzleStars
		best.Moves = m.Moves()
		best.Direct = 100 * p.par.moves / m.Moves()
	} else {
		best.Direct = 100 * p.neededMoves() / max(1, m.Moves())
	}
	for _, least := range needs {
		if best.Direct >= least {
			best.Stars++
		}
	}
	return best
}

func describeStars(best store.Best) string {
	stars := strings.Repeat("*", best.Stars) + strings.Repeat("-", store.MostStars-best.Stars)
	switch isPuzzle := best.Moves > 0; {
	case isPuzzle && best.Stars == store.MostStars:
		return stars + " That is par."
	case isPuzzle:
		return stars + " Par earns three stars."
	case best.Stars == store.MostStars:
		return fmt.Sprintf("%s %d%% direct.", stars, best.Direct)
	}
	return fmt.Sprintf("%s %d%% direct; %d%% earns another star.", stars, best.Direct, levelStars[best.Stars-1])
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
