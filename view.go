package main

import "snake/internal/grid"

// These methods are grid.View: how screens, pilots and the recorder see a game.

func (g *Game) Map() *grid.Map        { return &g.board.Map }
func (g *Game) Writes() []grid.Write  { return g.board.writes }
func (g *Game) Fertile() []bool       { return g.pantry.Fertile }
func (g *Game) Foods() []grid.Point   { return g.pantry.foods.points }
func (g *Game) Patrols() []grid.Point { return g.patrols.at }
func (g *Game) Rules() grid.Rules     { return g.settings.Rules }
func (g *Game) Goal() int             { return g.settings.Goal }
func (g *Game) Moves() int            { return g.moves }
func (g *Game) Effect() grid.Effect   { return g.effect }
func (g *Game) Result() grid.Result   { return g.result }
func (g *Game) Snakes() int           { return len(g.snakes) }

func (g *Game) Snake(player grid.Player) grid.Snake {
	s := g.snakes[player]
	return grid.Snake{
		Ring: s.ring, HeadSlot: s.headSlot, TailSlot: s.tailSlot, Length: s.length,
		Facing: s.facing, Score: s.score, Eaten: s.eaten,
		Target: s.target, Read: s.read, Met: s.met, Outcome: s.outcome,
	}
}
