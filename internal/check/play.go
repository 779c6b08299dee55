package check

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"snake/internal/batch"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/puzzle"
	"snake/internal/text"
)

// Try adds to a level's warnings, and says how it plays. A puzzle with no solution is an error.
func Try(engine match.Engine, level *mapfile.Level) (string, error) {
	if !level.IsPuzzle() {
		Warn(engine, level)
		return trySolver(engine, level)
	}
	warnOfLeak(level)
	solution, err := puzzle.Solve(context.Background(), engine, level)
	if errors.Is(err, puzzle.ErrUnknown) {
		Warn(engine, level)
		return err.Error(), nil
	}
	return fmt.Sprintf("par %d", len(solution)), err
}

// trySolver says how the solver gets on. The larger the map, the fewer games and moves it has.
func trySolver(engine match.Engine, level *mapfile.Level) (string, error) {
	const smallMap, workAGame = 2000, 16_000_000 // In cells, and in cells times moves.
	cells := len(level.Map.Cells)
	games, mostMoves := 5, max(2000, min(25_000, workAGame/cells))
	if cells > smallMap {
		games = 1
	}
	if len(level.Snakes) > 1 || strings.ContainsFunc(string(level.Map.Cells), func(r rune) bool { return grid.Cell(r).IsPatrol() }) {
		mostMoves = min(1500, 200+workAGame/cells) // Among things that move, the solver thinks harder.
	}
	if len(level.Snakes) > 1 {
		games = min(games, 2) // Each move is a search.
	}
	play := func(_ context.Context, i int) (*match.Match, error) {
		m, err := engine.Start(match.Plan{Level: level, Seed: match.Seed(1 + i), Players: match.DrivenBy(pilot.Solver)})
		for err == nil && m.Moves() < mostMoves && m.Ready() {
			m.Turn(grid.Turn{})
		}
		return m, err
	}
	type tally struct{ games, moves, length int }
	tallies := map[grid.Ending]tally{}
	for m, err := range batch.InOrder(context.Background(), games, play) {
		if err != nil {
			return "", err
		}
		t := tallies[m.Result().Ending]
		tallies[m.Result().Ending] = tally{t.games + 1, t.moves + m.Moves(), t.length + m.Snake(0).Length}
	}
	var parts []string
	for _, ending := range []grid.Ending{grid.Win, grid.Draw, grid.Crash, grid.Stuck, grid.Playing} {
		t := tallies[ending]
		switch {
		case t.games == 0:
		case ending == grid.Win:
			parts = append(parts, fmt.Sprintf("won %d of %d, in about %s", t.games, games, text.Count(roughly(t.moves/t.games), "move")))
		case ending == grid.Playing:
			parts = append(parts, fmt.Sprintf("was still playing %d of %d after %d moves, at about length %d", t.games, games, mostMoves, roughly(t.length/t.games)))
		default:
			verb := map[grid.Ending]string{grid.Draw: "drew", grid.Crash: "crashed in", grid.Stuck: "found no safe food in"}[ending]
			parts = append(parts, fmt.Sprintf("%s %d of %d, at about length %d", verb, t.games, games, roughly(t.length/t.games)))
		}
	}
	if len(level.Snakes) > 1 {
		return "against itself, the solver " + strings.Join(parts, "; "), nil
	}
	return "the solver " + strings.Join(parts, "; "), nil
}

// roughly rounds to two figures.
func roughly(n int) int {
	unit := 1
	for n/unit >= 100 {
		unit *= 10
	}
	return (n + unit/2) / unit * unit
}
