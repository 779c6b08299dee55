package pilot

import (
	"slices"

	"snake/internal/grid"
)

// A Seeker heads for the nearest food or key by a shortest path. It never asks what
// happens after the meal, which is how it traps itself.
type Seeker struct {
	hunger
	board  *grid.Map
	search func(head grid.Point) (food grid.Point, found bool)
	path   []grid.Point

	// What the last search found, by Point. steps is one more than the distance
	// from the head, so that 0 can mean "not reached".
	steps    []int32
	cameFrom []grid.Point
	reached  []grid.Point
}

// NewSeeker returns one that searches breadth first.
func NewSeeker(game grid.View, me grid.Player) *Seeker {
	size := len(game.Map().Cells)
	s := &Seeker{hunger: newHunger(game, me), board: game.Map()}
	s.steps = make([]int32, size)
	s.cameFrom = make([]grid.Point, size)
	s.search = s.breadthFirst
	return s
}

func (s *Seeker) Next() (grid.Dir, error) {
	snake := s.game.Snake(s.me)
	head := snake.Head()
	s.noteMeal()
	if !s.pathHolds() {
		s.plan(head)
	}
	if len(s.path) == 0 {
		return s.stayAlive(snake), nil
	}
	next := s.path[0]
	s.path = s.path[1:]
	return s.board.Towards(head, next), nil
}

func (s *Seeker) Path() []grid.Point { return s.path }

// Distance returns the distance that the last search gave to a cell.
func (s *Seeker) Distance(p grid.Point) (distance int, reached bool) {
	return int(s.steps[p]) - 1, s.steps[p] > 0
}

func isWanted(cell grid.Cell) bool { return cell.IsFood() || cell == grid.Key }

// pathHolds reports whether the food is still there and the next step still safe.
func (s *Seeker) pathHolds() bool {
	return len(s.path) > 0 && isWanted(s.board.Cells[s.path[len(s.path)-1]]) && s.isSafe(s.path[0])
}

// plan follows cameFrom back from the food.
func (s *Seeker) plan(head grid.Point) {
	s.path = nil
	if food, found := s.Search(); found {
		for p := food; p != head; p = s.cameFrom[p] {
			s.path = append(s.path, p)
		}
		slices.Reverse(s.path)
	}
}

// Search finds the distances from the head afresh. It changes no plan.
func (s *Seeker) Search() (food grid.Point, found bool) {
	for _, p := range s.reached {
		s.steps[p] = 0
	}
	head := s.game.Snake(s.me).Head()
	s.reached = append(s.reached[:0], head)
	s.steps[head] = 1
	return s.search(head)
}

// reach notes that next is one step on from p. It reports false if next is
// blocked, or if a way there that is no longer is already known.
func (s *Seeker) reach(p, next grid.Point) bool {
	steps := s.steps[p] + 1
	isKnown := s.steps[next] != 0 && s.steps[next] <= steps
	isFirstMove := s.steps[p] == 1
	if isKnown || !s.board.Cells[next].IsPlain() || isFirstMove && !s.isSafe(next) {
		return false
	}
	s.steps[next] = steps
	s.cameFrom[next] = p
	s.reached = append(s.reached, next)
	return true
}

// isSafe reports whether a cell is free, and no rival that it gives way to can enter it on the same turn.
func (s *Seeker) isSafe(p grid.Point) bool {
	for _, dir := range grid.Dirs {
		if s.isRivalHead(s.board.Cells[s.board.Next(p, dir)]) && !s.isBold() {
			return false
		}
	}
	return s.board.Cells[p].IsPlain()
}

func (s *Seeker) isRivalHead(cell grid.Cell) bool {
	owner, ok := cell.Owner()
	return ok && owner != s.me && cell == owner.Head() && !s.game.Snake(owner).Crashed
}

// isBold lets starving seekers take turns at not giving way. Two that both did would circle one food for ever.
func (s *Seeker) isBold() bool {
	const movesEach = 8
	return s.isStarving() && s.game.Moves()/movesEach%s.game.Snakes() == int(s.me)
}

// stayAlive picks a move when no food can be reached, in the hope that a way opens.
func (s *Seeker) stayAlive(snake grid.SnakeView) grid.Dir {
	best := snake.Facing
	for _, dir := range [...]grid.Dir{best, best.TurnRight(), best.TurnLeft(), best.Reverse()} {
		if next := s.board.Next(snake.Head(), dir); s.isSafe(next) {
			return dir
		} else if s.board.Cells[next].CanEnter() {
			best = dir
		}
	}
	return best
}
