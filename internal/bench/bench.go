// Package bench plays many games with no screen, and sums them up.
package bench

import (
	"context"
	"iter"
	"runtime"
	"sync"
	"time"

	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/text"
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

// Play plays games on all cores, with seeds counting up from the plan's, and
// yields them in that order. An error means that a game could not be played.
func Play(ctx context.Context, engine match.Engine, plan match.Plan, games int) iter.Seq2[Outcome, error] {
	type result struct {
		game Outcome
		err  error
	}
	return func(yield func(Outcome, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait() // Their bots must be gone before we are.
		defer cancel()

		// The queue keeps the order, and lets the cores run ahead of one slow game.
		queue := make(chan chan result, 64*runtime.GOMAXPROCS(0))
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		workers.Go(func() {
			defer close(queue)
			for i := 0; i < games && ctx.Err() == nil; i++ {
				done := make(chan result, 1)
				select {
				case queue <- done:
				case <-ctx.Done():
					return
				}
				cores <- struct{}{}
				plan := plan
				plan.Seed += match.Seed(i)
				workers.Go(func() {
					game, err := play(ctx, engine, plan)
					done <- result{game, err}
					<-cores
				})
			}
		})
		for done := range queue {
			if result := <-done; !yield(result.game, result.err) || result.err != nil {
				return
			}
		}
	}
}

func play(ctx context.Context, engine match.Engine, plan match.Plan) (_ Outcome, err error) {
	defer text.CatchPanic(&err)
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
