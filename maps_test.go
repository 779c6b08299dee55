package main

import (
	"strings"
	"testing"
	"time"

	"snake/internal/grid"
	"snake/internal/match"
)

func TestBuiltInMapsFitTheTerminalInSquareCells(t *testing.T) {
	if len(builtIn.Names()) < 16 {
		t.Errorf("only %d maps", len(builtIn.Names()))
	}
	for _, name := range builtIn.Names() {
		if m := parse(t, builtInText(t, name)).Map; m.Cols > 32 || m.Rows > 22 {
			t.Errorf("%s is %dx%d", name, m.Cols, m.Rows)
		}
	}
}

func TestTheDuelIsSymmetric(t *testing.T) {
	m := parse(t, builtInText(t, "duel")).Map
	for p, cell := range m.Cells {
		if row, col := m.RowCol(grid.Point(p)); m.Row(row)[m.Cols-1-col] != cell {
			t.Fatalf("map[%d][%d] has no mirror image", row, col)
		}
	}
}

func TestTheCampaignGetsFasterAndIsFair(t *testing.T) {
	levels, tick := builtIn.Campaign().Levels, time.Hour
	if len(levels) != 12 {
		t.Fatalf("%d levels", len(levels))
	}
	for _, source := range levels {
		mapText := builtInText(t, source.Name)
		level := parse(t, mapText)
		if level.Tick >= tick || level.Goal == 0 || !strings.Contains(mapText, "name:") {
			t.Errorf("%s: tick %v after %v, goal %d", source.Name, level.Tick, tick, level.Goal)
		}
		tick = level.Tick
		for seed := range 200 {
			m := start(t, match.Plan{Level: level, Seed: match.Seed(seed)})
			for elapsed := m.Tick(); elapsed <= time.Second; elapsed += m.Tick() {
				if m.Turn(grid.Turn{m.Snake(0).Facing}); m.Over() {
					t.Fatalf("%s, seed %d: going straight kills after %v", source.Name, seed, elapsed)
				}
			}
		}
		for seed := range 5 {
			if game := pilotGame(t, mapText, "solver", seed); game.Result().Ending != grid.Win {
				t.Errorf("%s, seed %d: the solver ends in %v", source.Name, seed, game.Result().Ending)
			}
		}
	}
}
