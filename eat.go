package main

import (
	"time"

	"snake/internal/grid"
)

// eat is all that a cell does to the snake that enters it. The figures are in
// the table of kinds, in internal/grid/cell.go.
func (s *Snake) eat(cell grid.Cell) {
	kind := cell.Kind()
	s.fullLength = s.fullLengthAfter(cell)
	s.score += kind.Points
	if cell.IsFood() {
		s.eaten++
	}
	if kind.Pace != 0 {
		s.effect = grid.Effect{Food: cell, MovesLeft: grid.EffectMoves}
	}
}

// fullLengthAfter always leaves a snake its head.
func (s *Snake) fullLengthAfter(cell grid.Cell) int {
	return max(1, s.fullLength+cell.Kind().Growth)
}

func (s *Snake) wearOffEffect() {
	s.effect.MovesLeft = max(0, s.effect.MovesLeft-1)
}

// Effect returns the newest effect, since all the snakes share one clock.
func (g *Game) Effect() (newest grid.Effect) {
	for _, s := range g.snakes {
		if s.effect.MovesLeft >= newest.MovesLeft {
			newest = s.effect
		}
	}
	return newest
}

// Tick returns the time that the next move takes.
func (g *Game) Tick() time.Duration {
	tick := g.settings.Tick
	fastest := min(g.settings.Fastest, tick)
	for _, s := range g.snakes {
		tick -= g.settings.Speedup * time.Duration(s.eaten)
	}
	tick = max(tick, fastest)
	if effect := g.Effect(); effect.MovesLeft > 0 {
		tick = tick * time.Duration(effect.Food.Kind().Pace) / 100
	}
	return tick
}
