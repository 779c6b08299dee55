package main

import (
	"slices"
	"testing"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
)

func parse(t testing.TB, mapText string) *mapfile.Level {
	t.Helper()
	level, err := mapfile.Parse("test", mapText, nil)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func pilotNamed(name string) *pilot.Kind {
	return &pilot.Kinds[slices.IndexFunc(pilot.Kinds, func(k pilot.Kind) bool { return k.Name == name })]
}

func builtInText(t testing.TB, name string) string {
	t.Helper()
	text, err := builtIn.Text(name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func start(t testing.TB, plan match.Plan) *match.Match {
	t.Helper()
	plan.Engine = newGame
	m, err := match.Start(plan)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// pilotGame lets a pilot play a map to the end.
func pilotGame(t testing.TB, mapText, pilotName string, seed int) grid.View {
	t.Helper()
	m := start(t, match.Plan{Level: parse(t, mapText), Seed: match.Seed(seed), Crew: match.Crew{Pilot: pilotNamed(pilotName)}})
	for m.Ready() {
		m.Turn(grid.Turn{})
	}
	return m
}
