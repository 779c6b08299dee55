package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/replay"
)

func TestMain(m *testing.M) {
	// Flags on the command line come later, and override these.
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "400")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// anyMap draws a map with everything on it: walls, open edges, foods, patrols and snakes.
func anyMap(t *rapid.T, snakes int) []string {
	cols := rapid.IntRange(3, 9).Draw(t, "cols")
	symbol := rapid.SampledFrom([]byte(strings.Repeat(".", 24) + "****$!~<>^v"))
	var rows []string
	for row := range rapid.IntRange(2*snakes-1, 9).Draw(t, "rows") {
		cells := rapid.SliceOfN(symbol, cols, cols).Draw(t, "row")
		if row%2 == 0 && row < 2*snakes {
			copy(cells[rapid.IntRange(0, cols-3).Draw(t, "at"):], rapid.SampledFrom([]string{"XH", "HX", "XXH", "H"}).Draw(t, "snake"))
		}
		rows = append(rows, string(cells))
	}
	return rows
}

func anyPlan(t *rapid.T) match.Plan {
	source := fmt.Sprintf("rules: %s\nfood: %d\nspecials: 50\ngoal: %d\n%s",
		rapid.SampledFrom([]string{"modern", "classic"}).Draw(t, "rules"), rapid.IntRange(1, 6).Draw(t, "food"),
		rapid.IntRange(3, 60).Draw(t, "goal"), strings.Join(anyMap(t, rapid.IntRange(1, 4).Draw(t, "snakes")), "\n"))
	for obstacles := rapid.IntRange(0, 3).Draw(t, "obstacles"); ; obstacles-- {
		level, err := mapfile.Parse("random", source, func(s *mapfile.Settings) { s.Obstacles = obstacles })
		if err == nil {
			return match.Plan{Engine: newGame, Level: level, Seed: match.Seed(rapid.Int().Draw(t, "seed")), Taped: true}
		} else if obstacles == 0 {
			skipIfWalledIn(t, err)
		}
	}
}

// skipIfWalledIn allows for the one fault that anyMap can draw.
func skipIfWalledIn(t *rapid.T, err error) {
	if strings.Contains(err.Error(), "walled in") {
		t.Skip(err)
	}
	t.Fatal(err)
}

// anyTurn mostly picks moves that survive, so that games get somewhere.
func anyTurn(t *rapid.T, game grid.View) (dirs grid.Turn) {
	for player := range grid.Player(game.Snakes()) {
		dirs[player] = grid.Dir(rapid.IntRange(0, 3).Draw(t, "dir"))
		for range rapid.SampledFrom([]int{3, 3, 3, 3, 3, 3, 3, 0}).Draw(t, "tries") {
			if !game.Map().Cells[game.Map().Next(game.Snake(player).Head(), dirs[player])].IsFree() {
				dirs[player] = dirs[player].TurnRight()
			}
		}
	}
	return dirs
}

func playAny(t *rapid.T, plan match.Plan, afterEachTurn func(*match.Match)) *match.Match {
	m, err := match.Start(plan)
	if err != nil {
		t.Skip(err) // The cycle pilot has no cycle for most maps.
	}
	for m.Moves() < 80 && m.Ready() {
		m.Turn(anyTurn(t, m))
		afterEachTurn(m)
	}
	return m
}

// checkAgreement holds the map against everything that is kept beside it.
func checkAgreement(t *rapid.T, m *match.Match) {
	board := m.Map()
	want := board.Clone()
	for p, cell := range want.Cells {
		_, isSnake := cell.Owner()
		if _, isPatrol := cell.Heading(); isSnake || isPatrol && slices.Contains(m.Patrols(), grid.Point(p)) {
			want.Cells[p] = grid.Blank
		} else if isPatrol {
			t.Fatalf("the patrol at %d is not listed", p)
		}
	}
	place := func(p grid.Point, cell grid.Cell) {
		if want.Cells[p] != grid.Blank {
			t.Fatalf("%q and %q share cell %d", cell, want.Cells[p], p)
		}
		want.Cells[p] = cell
	}
	for _, p := range m.Patrols() {
		dir, _ := board.Cells[p].Heading()
		place(p, grid.Patrol(dir%4))
	}
	for player := range grid.Player(m.Snakes()) {
		snake := m.Snake(player)
		if snake.Length != len(m.Level.Snakes[player])+snake.Eaten || snake.Tail() != snake.Part(snake.Length-1) {
			t.Fatalf("snake %d has length %d after %d foods", player, snake.Length, snake.Eaten)
		}
		place(snake.Head(), player.Head())
		for i := 1; i < snake.Length; i++ {
			if place(snake.Part(i), player.Body()); board.Towards(snake.Part(i), snake.Part(i-1)) > grid.Left {
				t.Fatalf("snake %d is broken at part %d", player, i)
			}
		}
	}
	if !slices.Equal(want.Cells, board.Cells) {
		t.Fatalf("the map is\n%s\nbut the rings and patrols say\n%s", board.Append(nil), want.Append(nil))
	}

	pantry := m.Game.(*Game).pantry
	var blanks, foods []grid.Point
	for p, cell := range board.Cells {
		if cell == grid.Blank && pantry.Fertile[p] {
			blanks = append(blanks, grid.Point(p))
		} else if cell.IsFood() && pantry.Reachable[p] {
			foods = append(foods, grid.Point(p))
		} else if (cell == grid.Wall) != (m.Tape.Level.Map.Cells[p] == grid.Wall) {
			t.Fatalf("the wall at %d changed", p)
		}
	}
	if !slices.Equal(blanks, slices.Sorted(slices.Values(pantry.blanks.points))) || !slices.Equal(foods, slices.Sorted(slices.Values(m.Foods()))) {
		t.Fatalf("the pantry disagrees with\n%s", board.Append(nil))
	}
	if len(foods) < m.Level.Food && len(blanks) > 0 {
		t.Fatalf("%d foods, with room for more", len(foods))
	}
}

func TestMapAndBodiesAlwaysAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		playAny(t, anyPlan(t), func(m *match.Match) { checkAgreement(t, m) })
	})
}

func TestPilotsPlayAnyMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		plan := anyPlan(t)
		plan.Crew.Pilot = new(rapid.SampledFrom(pilot.Kinds).Draw(t, "pilot"))
		playAny(t, plan, func(m *match.Match) {
			checkAgreement(t, m)
			for _, p := range m.Paths(nil) {
				if m.Map().Cells[p].IsSolid() {
					t.Fatalf("a path goes through the wall at %d", p)
				}
			}
		})
	})
}

func TestTheLogOfWritesIsComplete(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var shadow grid.Map
		playAny(t, anyPlan(t), func(m *match.Match) {
			if m.Moves() == 1 {
				shadow = m.Map().Clone()
			}
			for _, write := range m.Writes() {
				shadow.Cells[write.At] = write.Cell
			}
			if !slices.Equal(shadow.Cells, m.Map().Cells) {
				t.Fatalf("the log gives\n%s\nbut the map is\n%s", shadow.Append(nil), m.Map().Append(nil))
			}
		})
	})
}

func TestUndoThenTheSameMoveGivesTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var maps []string
		m := playAny(t, anyPlan(t), func(m *match.Match) { maps = append(maps, string(m.Map().Append(nil))) })
		turns := m.Tape.Turns
		for range rapid.IntRange(0, min(5, len(turns))).Draw(t, "undos") {
			m.Undo()
		}
		for m.Moves() < len(turns) {
			if m.Game.Turn(turns[m.Moves()]); string(m.Map().Append(nil)) != maps[m.Moves()-1] {
				t.Fatalf("move %d differs the second time", m.Moves())
			}
		}
	})
}

func TestAReplayShowsEveryPositionOfItsGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.txt")
	rapid.Check(t, func(t *rapid.T) {
		var maps []string
		m := playAny(t, anyPlan(t), func(m *match.Match) { maps = append(maps, string(m.Map().Append(nil))) })
		if !m.Over() {
			m.Stop(grid.Stopped)
		}
		m.Tape.Ending = m.Result().Ending
		file, _ := m.Tape.Append([]byte("snake replay 1\n"))
		tapes, err := replay.Parse(path, string(file)+"end of replay\n", newGame)
		if err != nil {
			t.Fatalf("%v in\n%s", err, file)
		}
		playback := tapes[0].Play(newGame)
		if playback.Seek(len(maps)); playback.Result() != m.Result() || playback.Level.Settings != m.Tape.Level.Settings {
			t.Fatalf("the replay ends in %v, the game in %v", playback.Result(), m.Result())
		}
		for move, want := range slices.Backward(maps) {
			if playback.Seek(move + 1); string(playback.Map().Append(nil)) != want {
				t.Fatalf("move %d differs", move+1)
			}
		}
	})
}

// Turning a duel upside down swaps the players, and must change nothing else.
func TestAMirroredDuelGivesTheMirroredResult(t *testing.T) {
	flip := func(rows []string, swaps ...string) string {
		flipped := slices.Clone(rows)
		slices.Reverse(flipped)
		return strings.NewReplacer(append(swaps, "^", "v", "v", "^")...).Replace(strings.Join(flipped, "\n"))
	}
	rapid.Check(t, func(t *rapid.T) {
		rows := anyMap(t, 2)
		var games [2]grid.Game
		var foods []grid.Write
		for i, source := range []string{strings.Join(rows, "\n"), flip(rows)} {
			level, err := mapfile.Parse("duel", source, nil)
			if err != nil {
				skipIfWalledIn(t, err)
			}
			games[i] = newGame(level, func(blanks []grid.Point) (food grid.Write) {
				if i == 0 {
					foods = append(foods, lastBlank(blanks))
					return lastBlank(blanks)
				}
				row, col := level.Map.RowCol(foods[0].At)
				foods = foods[1:]
				return grid.Write{At: level.Map.Point(len(rows)-1-row, col), Cell: grid.Food}
			})
		}
		mirror := [...]grid.Dir{grid.Down, grid.Right, grid.Up, grid.Left}
		for games[0].Result().Ending == grid.Playing && games[0].Moves() < 80 {
			dirs := anyTurn(t, games[0])
			games[0].Turn(dirs)
			games[1].Turn(grid.Turn{mirror[dirs[1]], mirror[dirs[0]]})
			first, second := games[0].Result(), games[1].Result()
			picture := strings.Split(strings.TrimSuffix(string(games[0].Map().Append(nil)), "\n"), "\n")
			if first.Ending != second.Ending || first.Ending == grid.Win && first.Winner == second.Winner ||
				flip(picture, "H", "B", "B", "H", "X", "b", "b", "X")+"\n" != string(games[1].Map().Append(nil)) {
				t.Fatalf("%v on\n%s\nbut %v on\n%s", first, games[0].Map().Append(nil), second, games[1].Map().Append(nil))
			}
		}
	})
}

func FuzzReplay(f *testing.F) {
	stored, err := os.ReadFile("test/testdata/released/small.replay")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(stored))
	f.Add("snake replay 1\ngame\nH.H.\nmoves\nfood $ 0 1\nright right\nfood ! 0 2\nend stopped 1\nend of replay")
	f.Fuzz(func(t *testing.T, source string) {
		tapes, err := replay.Parse("f", source, newGame)
		if err != nil && (!strings.HasPrefix(err.Error(), "f:") || strings.ContainsAny(err.Error(), "\x1b\a\r")) {
			t.Fatalf("bad error %q", err)
		}
		for _, tape := range tapes {
			playback := tape.Play(newGame)
			if playback.Seek(len(tape.Turns)); playback.Result().Ending != tape.Ending {
				t.Fatalf("it plays to %v, but says %v", playback.Result().Ending, tape.Ending)
			}
		}
	})
}
