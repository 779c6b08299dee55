package main

import (
	"math"
	"slices"

	"snake/internal/grid"
)

// judgeEnding ends the game if it is lost, won or drawn.
func (g *Game) judgeEnding() {
	switch isDuel := len(g.snakes) > 1; {
	case !isDuel && g.Living() == 0:
		g.result.Ending = grid.Crash
	case isDuel && g.Living() <= 1:
		g.setWinner(byScore)
	case slices.ContainsFunc(g.snakes, g.hasReachedGoal):
		g.setWinner(byMeals)
	case g.isFoodGone():
		g.setWinner(byScore)
	}
}

func (g *Game) Living() (n int) {
	for _, s := range g.snakes {
		if !s.crashed {
			n++
		}
	}
	return n
}

func (g *Game) hasReachedGoal(s *Snake) bool {
	return g.settings.Goal > 0 && s.eaten >= g.settings.Goal && !s.crashed
}

// isFoodGone reports a full board or, with only drawn food, that all of it is eaten.
func (g *Game) isFoodGone() bool {
	if g.settings.Food > 0 {
		return g.food.isBoardFull()
	}
	eaten := 0
	for _, s := range g.snakes {
		eaten += s.eaten
	}
	return eaten > 0 && eaten == g.food.drawn
}

func byScore(s *Snake) int { return s.score }
func byMeals(s *Snake) int { return s.eaten }

// setWinner gives the game to the living snake with the most merit. With none, or a tie, it is a draw.
func (g *Game) setWinner(merit func(*Snake) int) {
	g.result = grid.Result{Ending: grid.Draw}
	best := math.MinInt
	for player, s := range g.snakes {
		switch {
		case s.crashed:
		case merit(s) > best:
			best = merit(s)
			g.result = grid.Result{Ending: grid.Win, Winner: grid.Player(player)}
		case merit(s) == best:
			g.result = grid.Result{Ending: grid.Draw}
		}
	}
}

// Goal returns how many foods win, or 0 to fill the board. With only drawn food, all of it is enough.
func (g *Game) Goal() int {
	if g.settings.Food == 0 && (g.settings.Goal == 0 || g.settings.Goal > g.food.drawn) {
		return g.food.drawn
	}
	return g.settings.Goal
}

// Stop ends the game for a reason that lies outside the rules.
func (g *Game) Stop(why grid.Ending) { g.result.Ending = why }
