// Package bench plays many games with no screen, and sums them up.
package bench

import (
	"context"
	"time"

	"snake/internal/grid"
	"snake/internal/match"
)

// An Outcome is how one game went for the first snake.
type Outcome struct {
	Pilot  string     `json:"pilot"`
	Seed   match.Seed `json:"seed"`
	Steps  int        `json:"steps"`
	Length int        `json:"length"`
	Cells  int        `json:"cells"`
	Ending string     `json:"outcome"`

	Time    time.Duration `json:"-"`
	Failure error         `json:"-"` // What went wrong with a bot.
}

// play plays one game. An error means that it could not be played.
func play(ctx context.Context, engine match.Engine, plan match.Plan) (Outcome, error) {
	start := time.Now()
	m, err := engine.Start(plan)
	if err != nil {
		return Outcome{}, err
	}
	defer m.Close()
	outEarly := false // The first snake crashed, and rivals played on.
	for !m.Over() {
		outEarly = outEarly || m.Snakes() > 2 && m.Snake(0).Crashed
		if ctx.Err() != nil {
			return Outcome{}, ctx.Err()
		}
		if m.Ready() {
			m.Turn(grid.Turn{})
		}
	}
	// Losing to a rival counts as a crash.
	result := m.Result()
	if outEarly && result.Ending != grid.Error || result.Ending == grid.Win && result.Winner != 0 {
		result.Ending = grid.Crash
	}
	return Outcome{plan.Players.Name(), plan.Seed, m.Moves(), m.Snake(0).Length, m.Area(), result.Ending.String(), time.Since(start), m.Failure}, nil
}
