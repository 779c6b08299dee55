package main

import "snake/internal/grid"

// judgeEnding ends the game if it is lost, won or drawn.
func (g *Game) judgeEnding() {
	living, mostEaten, bestScore := 0, 0, 0
	for _, s := range g.snakes {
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
	case g.food.isBoardFull():
		g.setWinner(func(s *Snake) bool { return s.score == bestScore })
	}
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
