// Package bench plays many games with no screen, and sums them up: one line
// for each player in a bench, and the standings in a league.
package bench

import (
	"cmp"
	"context"
	"math"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
)

// A Series is one game for each seed, counting up from the first.
type Series struct {
	Engine    match.Engine
	Level     *mapfile.Level
	Seed      match.Seed
	Games     int
	MostMoves int // At which a game is stopped, or 0 for no limit.
	Recorded  bool
}

// A Game is a match that has been played to its end.
type Game struct {
	*match.Match
	outEarly bool // The first snake crashed, and rivals played on.
}

// Play plays game i. An error means that it could not be played.
func (s Series) Play(ctx context.Context, i int, players match.Players) (Game, error) {
	m, err := s.Engine.Start(match.Plan{Level: s.Level, Seed: s.seed(i), Players: players, Recorded: s.Recorded})
	if err != nil {
		return Game{}, err
	}
	defer m.Close()
	game := Game{Match: m}
	mostMoves := cmp.Or(s.MostMoves, math.MaxInt)
	for !m.Over() && m.Moves() < mostMoves && ctx.Err() == nil {
		if m.Snakes() > 2 && m.Snake(0).Crashed {
			game.outEarly = true
		}
		if m.Ready() {
			m.Turn(grid.Turn{})
		}
	}
	m.Stop(grid.Stopped)
	return game, ctx.Err()
}

func (s Series) seed(i int) match.Seed { return s.Seed + match.Seed(i) }
