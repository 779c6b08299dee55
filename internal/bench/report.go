package bench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"snake/internal/batch"
	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/text"
)

// A Bench says what to play.
type Bench struct {
	Engine  match.Engine
	Plan    match.Plan
	Entries []match.Players
	Games   int
}

// Run plays every entry's games, with seeds counting up from the plan's. It
// returns the first failure of a bot, after playing on, so that every game has its line.
func (b Bench) Run(ctx context.Context, out *batch.Output) (failure error) {
	table := [][]string{{"pilot", "games", "wins", "crashes", "draws", "stuck", "errors", "moves", "spread", "length", "time"}}
	for _, players := range b.Entries {
		job := func(ctx context.Context, i int) (Outcome, error) {
			return play(ctx, b.Engine, match.Plan{Level: b.Plan.Level, Seed: b.Plan.Seed + match.Seed(i), Players: players})
		}
		sum := summary{endings: map[string]int{}}
		for game, err := range batch.InOrder(ctx, b.Games, job) {
			if err != nil && len(b.Entries) == 1 {
				return err
			} else if err != nil {
				out.Note("%s is left out: %v", players.Name(), err)
				break
			}
			sum.add(game)
			if failure == nil && game.Failure != nil {
				failure = fmt.Errorf("seed %d: %w", game.Seed, game.Failure)
			}
			if err := out.Line(game); err != nil {
				return err
			}
			out.Progress("%s: %d of %d games", text.Quote(players.Name()), sum.games, b.Games)
		}
		if sum.games > 0 {
			table = append(table, sum.row(text.Printable(players.Name())))
		}
	}
	return errors.Join(failure, out.Table(table))
}

type summary struct {
	games                   int
	endings                 map[string]int
	moves, squares, lengths float64
	time                    time.Duration
}

func (s *summary) add(game Outcome) {
	s.games++
	s.endings[game.Ending]++
	s.moves += float64(game.Steps)
	s.squares += float64(game.Steps) * float64(game.Steps)
	s.lengths += float64(game.Length)
	s.time += game.Time
}

// row gives the spread as the standard deviation of the moves.
func (s *summary) row(pilot string) []string {
	row := []string{pilot, strconv.Itoa(s.games)}
	for _, ending := range []grid.Ending{grid.Win, grid.Crash, grid.Draw, grid.Stuck, grid.Error} {
		row = append(row, strconv.Itoa(s.endings[ending.String()]))
	}
	n := float64(s.games)
	mean := s.moves / n
	spread := math.Sqrt(max(0, s.squares/n-mean*mean))
	return append(row, fmt.Sprintf("%.1f", mean), fmt.Sprintf("%.1f", spread), fmt.Sprintf("%.1f", s.lengths/n),
		fmt.Sprintf("%.2f ms", s.time.Seconds()*1000/n))
}
