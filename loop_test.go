package main

import (
	"fmt"
	"strings"
	"testing"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
)

// expectEnding plays a map on several seeds, and checks how each game ends and
// that the first snake grew to at least some length.
func expectEnding(t *testing.T, mapText, pilotName string, seeds int, want grid.Ending, length int) {
	t.Helper()
	for seed := range seeds {
		game := pilotGame(t, mapText, pilotName, seed)
		if got := game.Result().Ending; got != want || game.Snake(0).Length < length {
			t.Fatalf("%s, seed %d: %v at length %d, want %v at %d or more\n%s",
				pilotName, seed, got, game.Snake(0).Length, want, length, game.Map().Append(nil))
		}
	}
}

func TestLoopPilotsFillRoomsWithOneOddSide(t *testing.T) {
	for _, size := range [][2]int{{2, 3}, {9, 2}, {3, 8}, {4, 5}, {7, 10}} {
		for _, name := range []string{"cycle", "solver"} {
			expectEnding(t, mapfile.Room(size[0], size[1]), name, 10, grid.Win, size[0]*size[1])
		}
	}
}

func TestCycleFillsClassic(t *testing.T) {
	expectEnding(t, builtInText(t, "classic"), "cycle", 3, grid.Win, 100)
}

func TestSolverTakesHalfTheMovesOfTheCycle(t *testing.T) {
	room := mapfile.Room(16, 17)
	solver, cycle := pilotGame(t, room, "solver", 1).Moves(), pilotGame(t, room, "cycle", 1).Moves()
	if solver > cycle/2 {
		t.Errorf("the solver took %d moves and the cycle %d", solver, cycle)
	}
}

func TestSolverFillsARoomFromABodyOnNoCycle(t *testing.T) {
	expectEnding(t, `rules: classic

********
*   X  *
*   X  *
*   X  *
*   H  *
********`, "solver", 20, grid.Win, 24)
}

func TestSolverLeavesOneCellOfAnOddRoom(t *testing.T) {
	for _, size := range [][2]int{{3, 3}, {5, 5}, {3, 9}, {9, 7}} {
		for seed := range 30 {
			game := pilotGame(t, mapfile.Room(size[0], size[1]), "solver", seed)
			if length := game.Snake(0).Length; length < size[0]*size[1]-1 {
				t.Errorf("%v, seed %d: length %d", size, seed, length)
			}
		}
	}
}

func TestSolverFillsMostOfARoomWithObstacles(t *testing.T) {
	const games, cells = 4, 380
	total := 0
	for seed := range games {
		game := pilotGame(t, "obstacles: 20\n"+mapfile.Room(20, 20), "solver", seed)
		if game.Result().Ending == grid.Crash {
			t.Errorf("seed %d: crashed", seed)
		}
		total += game.Snake(0).Length
	}
	if total < games*cells*9/10 {
		t.Errorf("mean length %d of %d", total/games, cells)
	}
}

func TestSolverKeepsAReserveAmongManyFoods(t *testing.T) {
	for _, foods := range []int{5, 10, 20} {
		room := fmt.Sprintf("obstacles: 1\nfood: %d\n%s", foods, mapfile.Room(7, 10))
		expectEnding(t, room, "solver", 3, grid.Stuck, 69-foods-30)
	}
}

func TestSolverTakesNoChancesOnATinyMap(t *testing.T) {
	expectEnding(t, `rules: classic

******
*XH **
*    *
*    *
******`, "solver", 40, grid.Stuck, 3)
}

func TestALoneHeadPacesRatherThanEatAndDie(t *testing.T) {
	for _, rules := range []string{"modern", "classic"} {
		expectEnding(t, "rules: "+rules+"\n\n*******\n*H   $*\n*******", "solver", 1, grid.Stuck, 1)
	}
}

func TestSolverAnswersOnTheSmallestMaps(t *testing.T) {
	for _, drawing := range []string{"H", "H.", "H\n.", "XH", "XH.", ".H.$.", "*H*", "H.\n..", "XH\n..", "XXH..\n*****"} {
		for _, header := range []string{"rules: modern", "rules: classic", "food: 5"} {
			m := start(t, match.Plan{Level: parse(t, header+"\n\n"+drawing), Crew: match.Crew{Pilot: pilotNamed("solver")}})
			for m.Ready() {
				if m.Turn(grid.Turn{}); m.Snake(0).Facing > grid.Left {
					t.Fatalf("%s, %q: direction %d", header, drawing, m.Snake(0).Facing)
				}
			}
		}
	}
}

func TestSolverEatsBehindADoorWhileItCanTurnThere(t *testing.T) {
	expectEnding(t, `goal: 34

*****************
*       *       *
*XXH    *       *
*               *
*       *       *
*       *       *
*       *       *
*****************`, "solver", 10, grid.Win, 37)
}

func TestSolverEatsInADeadEndOnlyToWin(t *testing.T) {
	const trap = `
*********
*XXH  ***
*      $*
*     ***
*********`
	expectEnding(t, trap, "solver", 1, grid.Stuck, 3)
	expectEnding(t, "goal: 1\n"+trap, "solver", 1, grid.Win, 4)
}

func TestSolverGoesThroughADoorAndBack(t *testing.T) {
	expectEnding(t, `goal: 12

*****************
*      ***      *
*XXH   ***      *
*               *
*      ***      *
*      ***      *
*      ***      *
*****************`, "solver", 10, grid.Win, 15)
}

func TestSolverFillsAWrappingField(t *testing.T) {
	field := "rules: classic\n\n.XH...\n" + strings.Repeat("......\n", 4)
	expectEnding(t, field, "solver", 10, grid.Win, 30)
}

func TestLoopPilotsDodgePatrols(t *testing.T) {
	const lanes = `goal: 12

************
*XXH       *
*        v *
* >        *
*          *
*          *
*      <   *
*          *
*          *
************`
	expectEnding(t, lanes, "solver", 10, grid.Win, 15)
	expectEnding(t, lanes, "cycle", 3, grid.Win, 15)
}

func TestDuellingSolversNeitherCollideNorDeadlock(t *testing.T) {
	for seed := range 5 {
		game := pilotGame(t, `goal: 10

****************
*              *
* XXH          *
*              *
*      $       *
*              *
*        HXX   *
*              *
*              *
****************`, "solver", seed)
		if game.Result().Ending != grid.Win || !game.Snake(0).Alive() || !game.Snake(1).Alive() {
			t.Errorf("seed %d: %v\n%s", seed, game.Result().Ending, game.Map().Append(nil))
		}
	}
}
