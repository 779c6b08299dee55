package screen

import (
	"slices"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/terminal"
)

// maxQueued lets quick turns all happen, while held keys cannot pile up.
const maxQueued = 3

// Each set of keys is in the order of the directions.
var (
	wasd   = [...]terminal.Event{'w', 'd', 's', 'a'}
	arrows = [...]terminal.Event{terminal.Up, terminal.Right, terminal.Down, terminal.Left}
	hjkl   = [...]terminal.Event{'k', 'l', 'j', 'h'}
)

// direction returns where a key points, and whose it is when two share the keyboard.
func direction(key terminal.Event, steer mapfile.Steer) (dir grid.Dir, player grid.Player, steers bool) {
	for set, keys := range [...][4]terminal.Event{wasd, arrows, hjkl} {
		if i := slices.Index(keys[:], key); i >= 0 {
			dir = grid.Dir(i)
			isButton := keys != hjkl && (dir == grid.Left || dir == grid.Right)
			return dir, grid.Player(min(set, 1)), steer == mapfile.Compass || isButton
		}
	}
	return 0, 0, false
}

// steering holds each player's turns until their ticks come.
type steering [grid.MaxSnakes]struct {
	turns [maxQueued]grid.Dir
	count int
}

// press queues the turn that key asks for, and reports whether it is a steering
// key. When pilots drive every snake, such a key takes the first one over.
func (s *steering) press(key terminal.Event, m *match.Match) bool {
	dir, player, steers := direction(key, m.Level.Steer)
	if !steers {
		return false
	}
	if m.People() == 0 {
		m.TakeOver(0)
	}
	if m.Snakes() == 1 || m.Pilot(1) != nil {
		player = 0
	}

	// A turn is judged against the one before it in the queue, not against the
	// way the snake faces now, or two quick keys could fold it into its neck.
	queue, snake := &s[player], m.Snake(player)
	last := snake.Facing
	if queue.count > 0 {
		last = queue.turns[queue.count-1]
	}
	if m.Level.Steer == mapfile.Turning && dir == grid.Left {
		dir = last.TurnLeft()
	} else if m.Level.Steer == mapfile.Turning {
		dir = last.TurnRight()
	}
	if m.Rules().Steer(last, dir, snake.Length) != last && queue.count < maxQueued {
		queue.turns[queue.count] = dir
		queue.count++
	}
	return true
}

// take returns each snake's next direction: its oldest turn, or straight on.
func (s *steering) take(game grid.View) (dirs grid.Turn) {
	for player := range grid.Player(game.Snakes()) {
		dirs[player] = game.Snake(player).Facing
		if queue := &s[player]; queue.count > 0 {
			dirs[player] = queue.turns[0]
			queue.count = copy(queue.turns[:], queue.turns[1:queue.count])
		}
	}
	return dirs
}

// steeringHint names the keys that steer in a match.
func steeringHint(m *match.Match) string {
	two := m.Snakes() > 1 && m.Pilot(0) == nil && m.Pilot(1) == nil
	switch turning := m.Level.Steer == mapfile.Turning; {
	case two && turning:
		return "P1 a d, P2 Left Right turn"
	case two:
		return "P1 WASD, P2 arrows"
	case turning:
		return "a/Left, d/Right turn"
	}
	return "arrows/WASD steer"
}
