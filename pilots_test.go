package main

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/view"
)

func TestSeekersTakeAShortestWay(t *testing.T) {
	for picture, moves := range map[string]int{
		"*******|*H.*.$*|*..*..*|*.....*|*******": 8, // Round a wall.
		"*********|.H.....$.|*********":           3, // Across an edge.
		"*********|*$...H.$*|*********":           2, // To the nearer food.
	} {
		for _, name := range []string{"bfs", "astar"} {
			game := pilotGame(t, "goal: 1\n"+strings.ReplaceAll(picture, "|", "\n"), name, 1)
			if game.Result().Ending != grid.Win || game.Moves() != moves {
				t.Errorf("%s on %s: %v in %d moves, want %d", name, picture, game.Result().Ending, game.Moves(), moves)
			}
		}
	}
}

func TestAStarFindsAPathAsShortAsBreadthFirst(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plan := anyPlan(t)
		var lengths [2]int
		for i, name := range []string{"bfs", "astar"} {
			plan.Crew.Pilot = pilotNamed(name)
			m, _ := match.Start(plan)
			m.Ready()
			lengths[i] = len(m.Paths(nil))
		}
		if lengths[0] != lengths[1] {
			t.Fatalf("paths of %v cells", lengths)
		}
	})
}

func TestAStarVisitsFewerCells(t *testing.T) {
	reached := map[string]int{}
	for _, name := range []string{"bfs", "astar"} {
		m := start(t, match.Plan{Level: parse(t, mapfile.Room(40, 40)), Seed: 1, Crew: match.Crew{Pilot: pilotNamed(name)}})
		m.Ready()
		for p := range m.Map().Cells {
			if _, ok := m.Pilot(0).(view.Search).Distance(grid.Point(p)); ok {
				reached[name]++
			}
		}
	}
	if reached["astar"]*3 > reached["bfs"] {
		t.Errorf("cells reached: %v", reached)
	}
}

func TestSeekersKeepOutOfARivalsReach(t *testing.T) {
	game := pilotGame(t, "*********\n*XH.$.HX*\n*.......*\n*.......*\n*********", "bfs", 1)
	if game.Moves() <= 2 {
		t.Errorf("they met on the food:\n%s", game.Map().Append(nil))
	}
}

func TestWhoDrivesWhichSnake(t *testing.T) {
	const four = "H..\nH..\nH..\nH.$"
	for _, c := range []struct {
		mapText string
		crew    match.Crew
		want    string // A letter for each snake: a person (k), the solver (s) or bfs (b).
	}{
		{four, match.Crew{Keyboard: true}, "kkss"},
		{four, match.Crew{Keyboard: true, Pilot: pilotNamed("bfs")}, "kbbb"},
		{four, match.Crew{Pilot: pilotNamed("bfs")}, "bbbb"},
		{four, match.Crew{Keyboard: true, Bot: pilotNamed("bfs"), Pilot: pilotNamed("solver")}, "bsss"},
		{"H.$", match.Crew{Keyboard: true, Pilot: pilotNamed("bfs")}, "b"},
	} {
		m, got := start(t, match.Plan{Level: parse(t, c.mapText), Crew: c.crew}), ""
		for player := range grid.Player(m.Snakes()) {
			switch m.Pilot(player).(type) {
			case nil:
				got += "k"
			case view.Search:
				got += "b"
			default:
				got += "s"
			}
		}
		if got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}
