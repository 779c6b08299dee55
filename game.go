package main

import (
	"slices"
	"time"

	"snake/internal/grid"
	"snake/internal/mapfile"
)

// A Game is the board and all that moves on it. It does no I/O and reads no
// clock, so people, pilots, replays and tests all play it the same way.
type Game struct {
	settings mapfile.Settings
	chance   grid.Chance
	board    Board
	pantry   pantry
	snakes   []*Snake // By player.
	living   []*Snake
	patrols  patrols
	moves    int
	effect   grid.Effect
	result   grid.Result
}

// Turn plays one turn. All the snakes look before any moves, so none has an edge.
func (g *Game) Turn(dirs grid.Turn) {
	g.board.forgetWrites()
	g.moves++
	g.effect.MovesLeft = max(0, g.effect.MovesLeft-1)

	for player, s := range g.snakes {
		if s.outcome != grid.Crashed {
			s.look(&g.board, g.settings.Rules.Steer(s.facing, dirs[player], s.length))
		}
	}
	if len(g.living) > 1 || !g.living[0].read.IsFree() { // Alone on a free cell, the byte says it all.
		g.judgeClashes()
	}
	eventful := false
	for _, s := range g.living {
		s.outcome = s.move(&g.board)
		if s.outcome == grid.Ate {
			g.reward(s)
		}
		eventful = eventful || s.outcome != grid.Moved
	}
	g.patrols.move(&g.board)
	g.pantry.follow(g.board.writes)
	g.growFood()
	if eventful || g.pantry.blanks.isEmpty() {
		g.judgeEnding()
	}
}

// reward scores the food that a snake has just eaten.
func (g *Game) reward(s *Snake) {
	food := s.met.Kind()
	s.eaten++
	s.score += food.Points
	if food.Pace != 0 {
		g.effect = grid.Effect{Food: s.met, MovesLeft: grid.EffectMoves}
	}
}

// judgeEnding ends the game if it is lost, won or drawn.
func (g *Game) judgeEnding() {
	g.living = slices.DeleteFunc(g.living, func(s *Snake) bool { return s.outcome == grid.Crashed })
	rivals := len(g.snakes) > 1
	atGoal := func(s *Snake) bool { return g.settings.Goal > 0 && s.eaten >= g.settings.Goal }
	switch {
	case len(g.living) == 0 && !rivals:
		g.result.Ending = grid.Crash
	case len(g.living) <= 1 && rivals:
		g.crown(func(*Snake) bool { return true })
	case slices.ContainsFunc(g.living, atGoal):
		g.crown(atGoal)
	case g.pantry.isBare():
		best := slices.MaxFunc(g.living, func(a, b *Snake) int { return a.score - b.score }).score
		g.crown(func(s *Snake) bool { return s.score == best })
	}
}

// crown gives the game to the one living snake that deserves it. With none, or
// more than one, it is a draw.
func (g *Game) crown(deserves func(*Snake) bool) {
	g.result = grid.Result{Ending: grid.Draw}
	if i := slices.IndexFunc(g.living, deserves); i >= 0 && !slices.ContainsFunc(g.living[i+1:], deserves) {
		g.result = grid.Result{Ending: grid.Win, Winner: grid.Player(slices.Index(g.snakes, g.living[i]))}
	}
}

// Stop ends the game for a reason that lies outside the rules.
func (g *Game) Stop(why grid.Ending) { g.result.Ending = why }

// Tick returns the time that the next move takes.
func (g *Game) Tick() time.Duration {
	set := &g.settings
	tick := set.Tick
	for _, s := range g.snakes {
		tick = max(tick-set.Speedup*time.Duration(s.eaten), min(set.Fastest, set.Tick))
	}
	if g.effect.MovesLeft > 0 {
		tick = tick * time.Duration(g.effect.Food.Kind().Pace) / 100
	}
	return tick
}

// newGame sets a level out, ready for its first turn.
func newGame(level *mapfile.Level, chance grid.Chance) grid.Game {
	g := &Game{settings: level.Settings, chance: chance, board: Board{Map: level.Map.Clone()}, pantry: newPantry(level)}
	for player, body := range level.Snakes {
		g.snakes = append(g.snakes, newSnake(&g.board, grid.Player(player), body))
		g.board.forgetWrites()
	}
	g.living = slices.Clone(g.snakes)
	g.patrols = findPatrols(&g.board)
	g.growFood()
	g.judgeEnding()
	return g
}
