package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"syscall"
	"time"

	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/text"
)

// A Report says what to play, and where the results go.
type Report struct {
	Engine   match.Engine
	Plan     match.Plan
	Entries  []match.Players
	Games    int
	JSON     bool
	Out      io.Writer
	Notes    io.Writer // For pilots that cannot play the map.
	Progress io.Writer
}

// Run plays every entry's games. It returns the first failure of a bot, after
// playing on, so that every game has its line.
func (r Report) Run(ctx context.Context) (failure error) {
	const eraseLine = "\r\x1b[K"
	table := [][]string{{"pilot", "games", "wins", "crashes", "draws", "stuck", "errors", "moves", "spread", "length", "time"}}
	lines := json.NewEncoder(r.Out)
	lines.SetEscapeHTML(false)
	for _, players := range r.Entries {
		r.Plan.Players = players
		sum := summary{endings: map[string]int{}}
		var shown time.Time
		var stopped error
		for game, err := range Play(ctx, r.Engine, r.Plan, r.Games) {
			if stopped = err; err != nil {
				break
			}
			sum.add(game)
			if failure == nil && game.Failure != nil {
				failure = fmt.Errorf("seed %d: %w", game.Seed, game.Failure)
			}
			if r.JSON {
				fmt.Fprint(r.Progress, eraseLine)
				if err := lines.Encode(game); errors.Is(err, syscall.EPIPE) {
					return failure // The reader has seen enough.
				} else if err != nil {
					return err
				}
			}
			if r.JSON || time.Since(shown) > 100*time.Millisecond {
				shown = time.Now()
				fmt.Fprintf(r.Progress, "%s%s: %d of %d games", eraseLine, text.Quote(players.Name()), sum.games, r.Games)
			}
		}
		fmt.Fprint(r.Progress, eraseLine)
		switch {
		case ctx.Err() != nil:
			return errors.New("interrupted")
		case stopped == nil:
			table = append(table, sum.row(text.Printable(players.Name())))
		case len(r.Entries) == 1:
			return stopped
		default:
			fmt.Fprintf(r.Notes, "%s is left out: %v\n", players.Name(), stopped)
		}
	}
	if !r.JSON {
		fmt.Fprint(r.Out, text.Table(table))
	}
	return failure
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
