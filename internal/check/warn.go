// Package check tries a sound map out: what in it is surely not meant, and how it plays.
package check

import (
	"slices"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/terrain"
	"snake/internal/text"
)

// Warn adds to a level's warnings.
func Warn(engine match.Engine, level *mapfile.Level) {
	m, _ := engine.Start(match.Plan{Level: level, Seed: 1, Players: match.Players{ByHand: true}, Recorded: true})
	warnOfFood(level)
	warnOfLeak(level)
	warnOfGoal(level, m)
	head, budget := m.Snake(0).Head(), min(2000, 10_000_000/len(level.Map.Cells))
	if !survives(m, &budget) {
		level.WarnAt(head, "whatever the keys, a snake crashes within %d moves; give it more room", firstMoves)
	}
}

func warnOfFood(level *mapfile.Level) {
	var sealed, trapped []grid.Point
	ground := terrain.Survey(level.Map.Unlocked(), level.Snakes)
	locked := terrain.Survey(&level.Map, level.Snakes)
	for i, cell := range level.Map.Cells {
		switch p := grid.Point(i); {
		case cell.IsFood() && ground[p] == terrain.Sealed:
			sealed = append(sealed, p)
		case cell == grid.Key && locked[p] == terrain.Sealed:
			level.WarnAt(p, "this key cannot be reached while the locks are shut")
		case cell.IsFood() && int(ground[p]) < len(level.Snakes[0])+2:
			trapped = append(trapped, p)
		}
	}
	warn := func(foods []grid.Point, problem string) {
		if len(foods) == 1 {
			level.WarnAt(foods[0], "this food is %s", problem)
		} else if len(foods) > 1 {
			level.WarnAt(foods[0], "this food and %d more are %s", len(foods)-1, problem)
		}
	}
	warn(sealed, "sealed off; open a way there")
	warn(trapped, "in a trap, which the snake cannot turn round in; add a second way out")
}

// warnOfLeak looks for a shape that is closed but for a few cells, which are not
// the two ends of a tunnel. Outside is the edge, and all that sees it both along
// its row and along its column.
func warnOfLeak(level *mapfile.Level) {
	const mostGaps = 3
	m := &level.Map
	sees := make([]uint8, len(m.Cells)) // Bit 0 for up or down, bit 1 for left or right.
	look := func(p grid.Point, dir grid.Dir, cells int) {
		sees[p] = 3
		for range cells {
			if m.Cells[p].IsWall() {
				return
			}
			sees[p] |= 1 << (dir % 2)
			p = m.Beside(p, dir)
		}
	}
	for row := range m.Rows {
		look(m.Point(row, 0), grid.Right, m.Cols)
		look(m.Point(row, m.Cols-1), grid.Left, m.Cols)
	}
	for col := range m.Cols {
		look(m.Point(0, col), grid.Down, m.Rows)
		look(m.Point(m.Rows-1, col), grid.Up, m.Rows)
	}
	var gaps []grid.Point
	start := level.Snakes[0][0]
	grid.Flood(make([]bool, len(m.Cells)), func(p grid.Point, list []grid.Point) []grid.Point {
		if sees[p] == 3 {
			gaps = append(gaps, p)
			return list
		}
		return m.Exits(p, list)
	}, start)
	for _, gap := range gaps {
		isTunnel := slices.ContainsFunc(grid.Dirs[:], func(d grid.Dir) bool {
			return m.Distance(gap, m.Beside(gap, d)) > 1 && slices.Contains(gaps, m.Beside(gap, d))
		})
		if gap != start && len(gaps) <= mostGaps && !isTunnel {
			level.WarnAt(gap, "the wall has a gap here, and the snake can leave the shape; close it, or open the opposite edge too for a tunnel")
			return
		}
	}
}

func warnOfGoal(level *mapfile.Level, game grid.View) {
	room := game.Area() + 1 // The last food may lie in a dead end.
	for _, body := range level.Snakes {
		room -= len(body)
	}
	if level.Goal > room && !slices.Contains(level.Map.Cells, grid.Lock) {
		level.WarnOf("goal", "the board is full, and won, after about %s, so a goal of %d is never reached", text.Count(max(0, room-1), "food"), level.Goal)
	}
}

const firstMoves = 10

// survives searches for keys with which no snake crashes in the first moves.
// budget is how often it may go back. Past that, it gives the map the benefit of the doubt.
func survives(m *match.Match, budget *int) bool {
	for player := range grid.Player(m.Snakes()) {
		if m.Snake(player).Crashed {
			return false
		}
	}
	if m.Over() || m.Moves() == firstMoves {
		return true
	}
	moves := m.Moves()
	for choice := range 1 << (2 * m.Snakes()) {
		var dirs grid.Turn
		sensible := true
		for player := range grid.Player(m.Snakes()) {
			snake := m.Snake(player)
			dirs[player] = (snake.Facing + grid.Dir(choice>>(2*player))) % 4
			ahead := m.Map().Next(snake.Head(), dirs[player])
			sensible = sensible && (m.Map().Cells[ahead].CanEnter() || ahead == snake.Tail())
		}
		if !sensible {
			continue
		}
		m.Turn(dirs)
		if *budget == 0 || survives(m, budget) {
			return true
		}
		*budget--
		m.Seek(moves)
	}
	return false
}
