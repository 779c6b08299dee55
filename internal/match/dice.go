package match

import (
	"math/rand/v2"

	"snake/internal/grid"
	"snake/internal/mapfile"
)

// A Seed decides all the luck in a game.
type Seed int64

// RandomSeed is short enough to type again.
func RandomSeed() Seed { return rand.N(Seed(1e9)) }

// dice uses PCG, whose numbers are the same on every system and Go version.
func (s Seed) dice() *rand.Rand {
	const spread = 0x9e3779b97f4a7c15 // Seeds 1, 2, 3 should not start alike.
	return rand.New(rand.NewPCG(uint64(s)*spread, spread))
}

// withObstacles returns the level with its random walls drawn in.
func withObstacles(level *mapfile.Level, dice *rand.Rand) *mapfile.Level {
	if level.Obstacles == 0 {
		return level
	}
	walled := *level
	walled.Map, walled.Obstacles = level.Site().Scatter(level.Obstacles, dice), 0
	return &walled
}

var specialFoods = [...]grid.Cell{grid.FastFood, grid.SlowFood}

// foodChance makes every blank equally likely.
func foodChance(specialsPerCent int, dice *rand.Rand) grid.Chance {
	return func(blanks []grid.Point) grid.Write {
		food := grid.Write{At: blanks[dice.IntN(len(blanks))], Cell: grid.Food}
		if specialsPerCent > 0 && dice.IntN(100) < specialsPerCent {
			food.Cell = specialFoods[dice.IntN(len(specialFoods))]
		}
		return food
	}
}
