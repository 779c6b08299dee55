// Package bench plays many games with no screen, and sums them up: one line
// for each player in a bench, and the standings in a league.
package bench

import (
	"context"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
)

// A Series is one game for each seed, counting up from the first.
type Series struct {
	Engine match.Engine
	Level  *mapfile.Level
	Seed   match.Seed
	Games  int
}

// A game is a match that has been played to its end.
type game struct {
	*match.Match
	outEarly bool // The first snake crashed, and rivals played on.
}

// play plays game i. An error means that it could not be played.
func (s Series) play(ctx context.Context, i int, players match.Players, recorded bool) (g game, err error) {
	g.Match, err = s.Engine.Start(match.Plan{Level: s.Level, Seed: s.Seed + match.Seed(i), Players: players, Recorded: recorded})
	if err != nil {
		return g, err
	}
	defer g.Close()
	for !g.Over() && ctx.Err() == nil {
		g.outEarly = g.outEarly || g.Snakes() > 2 && g.Snake(0).Crashed
		if g.Ready() {
			g.Turn(grid.Turn{})
		}
	}
	g.Stop(grid.Stopped)
	return g, ctx.Err()
}
