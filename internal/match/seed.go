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

// source is a PCG, whose numbers are the same on every system and Go version.
func (s Seed) source() rand.PCG {
	const spread = 0x9e3779b97f4a7c15 // Seeds 1, 2, 3 should not start alike.
	return *rand.NewPCG(uint64(s)*spread, spread)
}

// withObstacles returns the level with its random walls drawn in.
func withObstacles(level *mapfile.Level, rng *rand.Rand) *mapfile.Level {
	if level.Obstacles == 0 {
		return level
	}
	walled := *level
	walled.Map = level.Site().Scatter(level.Obstacles, rng)
	walled.Obstacles = 0
	return &walled
}

var specialFoods = [...]grid.Cell{grid.FastFood, grid.SlowFood}

// randomFood makes every blank equally likely.
func randomFood(blanks []grid.Point, specialsPerCent int, rng *rand.Rand) grid.Write {
	food := grid.Write{At: blanks[rng.IntN(len(blanks))], Cell: grid.Food}
	if specialsPerCent > 0 && rng.IntN(100) < specialsPerCent {
		food.Cell = specialFoods[rng.IntN(len(specialFoods))]
	}
	return food
}
