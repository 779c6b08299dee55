package main

import "snake/internal/grid"

// judgeEnding ends the game if it is lost, won or drawn.
func (g *Game) judgeEnding() {
	living, allEaten, mostEaten, bestScore := 0, 0, 0, 0
	for _, s := range g.snakes {
		allEaten += s.eaten
		if !s.crashed {
			if living == 0 || s.score > bestScore {
				bestScore = s.score
			}
			mostEaten = max(mostEaten, s.eaten)
			living++
		}
	}
	switch duel := len(g.snakes) > 1; {
	case !duel && living == 0:
		g.result.Ending = grid.Crash
	case duel && living <= 1:
		g.setWinner(func(*Snake) bool { return true })
	case g.settings.Goal > 0 && mostEaten >= g.settings.Goal:
		g.setWinner(func(s *Snake) bool { return s.eaten == mostEaten })
	case g.settings.Food > 0 && g.food.isBoardFull(), g.settings.Food == 0 && allEaten > 0 && allEaten == g.food.drawn:
		g.setWinner(func(s *Snake) bool { return s.score == bestScore })
	}
}

// Goal returns how many foods win, or 0 to fill the board. With only drawn food, all of it is enough.
func (g *Game) Goal() int {
	if g.settings.Food == 0 && (g.settings.Goal == 0 || g.settings.Goal > g.food.drawn) {
		return g.food.drawn
	}
	return g.settings.Goal
}

// setWinner gives the game to the one living snake that deserves it. With none,
// or more than one, it is a draw.
func (g *Game) setWinner(deserves func(*Snake) bool) {
	winners := 0
	for player, s := range g.snakes {
		if !s.crashed && deserves(s) {
			g.result = grid.Result{Ending: grid.Win, Winner: grid.Player(player)}
			winners++
		}
	}
	if winners != 1 {
		g.result = grid.Result{Ending: grid.Draw}
	}
}

// Stop ends the game for a reason that lies outside the rules.
func (g *Game) Stop(why grid.Ending) { g.result.Ending = why }
