package pilot

import (
	"snake/internal/grid"
	"snake/internal/pilot/lanes"
	"snake/internal/pilot/loop"
)

// A Kind is one rung of the ladder of autopilots.
type Kind struct {
	Name string
	New  func(game grid.View, me grid.Player) (Pilot, error)
}

var (
	Solver = Kind{"solver", newSolver}
	Kinds  = []Kind{{"bfs", newBFS}, {"astar", newAStar}, {"cycle", newCycle}, Solver}
)

func newCycle(game grid.View, me grid.Player) (Pilot, error) {
	cycle, err := loop.NewCycle(game, me)
	if err != nil {
		return nil, err
	}
	return cycle, nil
}

// newSolver takes the quick method where the map allows it, and else the general one.
func newSolver(game grid.View, me grid.Player) (Pilot, error) {
	if solver, fits := lanes.New(game, me); fits {
		return solver, nil
	}
	return loop.New(game, me), nil
}
