package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/pilot/lanes"
)

// startLanes seats the lanes solver itself, so that no other can win for it.
func startLanes(t testing.TB, mapText string, seed int) *match.Match {
	t.Helper()
	kind := pilot.Kind{Name: "lanes", New: func(game grid.View, me grid.Player) (pilot.Pilot, error) {
		if solver, ok := lanes.New(game, me); ok {
			return solver, nil
		}
		return nil, fmt.Errorf("the lanes do not fit\n%s", game.Map().Append(nil))
	}}
	return start(t, match.Plan{Level: parse(t, mapText), Seed: match.Seed(seed), Crew: match.Crew{Pilot: &kind}})
}

// lanesWin expects a win on each seed, and returns the mean number of moves.
func lanesWin(t *testing.T, mapText string, seeds int) int {
	t.Helper()
	moves := 0
	for seed := range seeds {
		m := startLanes(t, mapText, seed)
		for m.Ready() {
			m.Turn(grid.Turn{})
		}
		if m.Result().Ending != grid.Win {
			t.Fatalf("seed %d: %v\n%s\nfrom\n%s", seed, m.Result().Ending, m.Map().Append(nil), mapText)
		}
		moves += m.Moves()
	}
	return moves / seeds
}

// blockMaze draws a room with some of its blocks walled up, which may seal parts off.
func blockMaze(dice *rand.Rand) string {
	width, height := 1+dice.IntN(6), 1+dice.IntN(6)
	m := grid.Map{Rows: 2*height + 2, Cols: 2*width + 2}
	m.Cells = slices.Repeat([]grid.Cell{grid.Wall}, m.Rows*m.Cols)
	for i := range 2 * width * height {
		row, col := 1+2*dice.IntN(height), 1+2*dice.IntN(width)
		copy(m.Row(row)[col:], []grid.Cell{grid.Blank, grid.Blank})
		copy(m.Row(row + 1)[col:], []grid.Cell{grid.Blank, grid.Blank})
		if i == 2*width*height-1 {
			m.Row(row + dice.IntN(2))[col+dice.IntN(2)] = grid.Head
		}
	}
	return string(m.Append(nil))
}

func TestLanesFillEvenRooms(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {2, 12}, {12, 2}, {4, 4}, {6, 4}, {4, 20}, {12, 10}} {
		lanesWin(t, mapfile.Room(size[0], size[1]), 10)
	}
}

func TestLanesFillClassic(t *testing.T) {
	lanesWin(t, builtInText(t, "classic"), 10)
}

func TestLanesFillMazesOfBlocks(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, settings := range []string{"rules: classic", "rules: modern", "food: 3\nspecials: 50", "rules: classic\nfood: 40"} {
		for range 40 {
			lanesWin(t, settings+"\n\n"+blockMaze(dice), 1)
		}
	}
}

func TestLanesFillRoomsFromAnyStraightStart(t *testing.T) {
	for _, body := range []string{"XXH   ", " XXH  ", "  HXX ", "   HXX", "  XH  "} {
		for row := range 4 {
			rows := slices.Repeat([]string{"*      *\n"}, 4)
			rows[row] = "*" + body + "*\n"
			lanesWin(t, "********\n"+strings.Join(rows, "")+"********\n", 3)
		}
	}
}

func TestLanesTreatOpenEdgesAsWalls(t *testing.T) {
	lanesWin(t, "**  **\n**  **\n  H   \n      \n**  **\n**  **\n", 10)
}

func TestLanesBeatThePublishedMeans(t *testing.T) {
	for _, room := range []struct{ side, seeds, moves int }{{8, 50, 480}, {30, 2, 41_000}} {
		if moves := lanesWin(t, mapfile.Room(room.side, room.side), room.seeds); moves > room.moves {
			t.Errorf("side %d: a mean of %d moves, want at most %d", room.side, moves, room.moves)
		}
	}
}

func TestLanesFindFoodAcrossALargeRoom(t *testing.T) {
	const side, foods = 400, 20
	game := startLanes(t, fmt.Sprintf("goal: %d\n%s", foods, mapfile.Room(side, side)), 1)
	for game.Ready() {
		game.Turn(grid.Turn{})
	}
	if game.Result().Ending != grid.Win || game.Moves() > foods*side {
		t.Errorf("%v after %d moves", game.Result().Ending, game.Moves())
	}
}

// windingCorridor draws a corridor two cells wide, with a head at one end and
// food at the other.
func windingCorridor(width, bends int) string {
	hall := strings.Repeat("*"+strings.Repeat(" ", width)+"*\n", 2)
	wall := strings.Repeat("*", width-1)
	doors := []string{strings.Repeat(wall+"  *\n", 2), strings.Repeat("*  "+wall+"\n", 2)}
	text := wall + "***\n" + strings.Replace(hall, " ", "H", 1)
	for bend := range bends - 1 {
		text += doors[bend%2] + hall
	}
	return text + doors[(bends-1)%2] + strings.Replace(hall, " ", "$", 1) + wall + "***\n"
}

func TestLanesReachFoodThatIsTooFarToPlanFor(t *testing.T) {
	lanesWin(t, "goal: 1\n\n"+windingCorridor(150, 30), 1)
}

func TestLanesRefuseWhatTheyCannotWin(t *testing.T) {
	for name, mapText := range map[string]string{
		"an odd side":           mapfile.Room(4, 5),
		"a lone wall":           "******\n*H   *\n*    *\n*  * *\n*    *\n*    *\n*    *\n******",
		"a rival":               "******\n*H   *\n*   H*\n******",
		"a patrol":              "******\n*H   *\n*  < *\n******",
		"food in a dead end":    "*******\n*H   $*\n*    **\n*******",
		"a tail in a dead end":  "*******\n*   HX*\n*    **\n*******",
		"rooms joined by edges": "******\nH **  \n  **  \n******",
		"a body across lanes":   "******\n*XX  *\n* XH *\n*    *\n*    *\n******",
	} {
		if _, ok := lanes.New(start(t, match.Plan{Level: parse(t, mapText)}), 0); ok {
			t.Errorf("accepted %s", name)
		}
	}
}

func TestLanesTakeOverInTheMiddleOfAGame(t *testing.T) {
	takeovers := 0
	for turns := 5; turns < 400; turns += 5 {
		m := startLanes(t, mapfile.Room(8, 8), turns)
		for m.Moves() < turns && m.Ready() {
			m.Turn(grid.Turn{})
		}
		solver, ok := lanes.New(m, 0)
		if !ok {
			continue // Caught in a knot that only the first solver's plan undoes.
		}
		takeovers++
		m.TakeOver(0)
		for !m.Over() {
			dir, _ := solver.Next()
			m.Turn(grid.Turn{dir})
		}
		if m.Result().Ending != grid.Win {
			t.Fatalf("taking over at move %d: %v", turns, m.Result().Ending)
		}
	}
	if takeovers < 70 {
		t.Errorf("took over only %d games of 79", takeovers)
	}
}

func TestLanesShowThePathThatTheyTake(t *testing.T) {
	m := startLanes(t, mapfile.Room(10, 10), 1)
	var promised []grid.Point
	for m.Ready() {
		if len(promised) == 0 {
			promised = m.Paths(nil)
		}
		m.Turn(grid.Turn{})
		snake := m.Snake(0)
		if snake.Head() != promised[0] {
			t.Fatalf("move %d left the path", m.Moves())
		}
		if promised = promised[1:]; snake.Outcome == grid.Ate {
			promised = nil
		}
	}
}

func TestLanesAllocateNothingOnceWarm(t *testing.T) {
	m := startLanes(t, mapfile.Room(16, 16), 1)
	play := func() {
		for i := 0; i < 100 && m.Ready(); i++ {
			m.Turn(grid.Turn{})
		}
	}
	for range 30 {
		play()
	}
	if n := testing.AllocsPerRun(20, play); n > 0 {
		t.Errorf("%v allocations in 100 moves", n)
	}
}
