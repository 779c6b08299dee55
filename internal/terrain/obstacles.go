package terrain

import (
	"math/rand/v2"

	"snake/internal/grid"
)

// runway is how many cells ahead of each snake stay clear of obstacles.
const runway = 5

// passes bounds the work on a crowded map. A wall can make room for one that
// was refused before it, but each pass adds fewer than the last.
const passes = 3

// Capacity returns how many of n obstacles fit on the map, whatever the seed.
func Capacity(m *grid.Map, snakes [][]grid.Point, n int) int {
	_, placed := scatter(m, snakes, n, fixedDice())
	return placed
}

// Scatter returns a copy of the map with n more walls, n being within Capacity.
func Scatter(m *grid.Map, snakes [][]grid.Point, n int, dice *rand.Rand) grid.Map {
	walled, placed := scatter(m, snakes, n, dice)
	if placed < n { // Near the capacity, not every order fits. The one that measured it does.
		walled, _ = scatter(m, snakes, n, fixedDice())
	}
	return walled
}

func fixedDice() *rand.Rand { return rand.New(rand.NewPCG(0, 0)) }

// scatter tries the blanks in a random order until n are walls.
func scatter(original *grid.Map, snakes [][]grid.Point, n int, dice *rand.Rand) (m grid.Map, placed int) {
	m = original.Clone()
	open := Survey(&m, snakes).Fertile
	kept := map[grid.Point]bool{}
	for _, body := range snakes {
		p := body[len(body)-1]
		for range runway {
			p = m.Next(p, m.Facing(body))
			kept[p] = true
		}
	}
	sites := make([]grid.Point, 0, len(m.Cells))
	for p, cell := range m.Cells {
		if cell == grid.Blank && open[p] && !kept[grid.Point(p)] {
			sites = append(sites, grid.Point(p))
		}
	}
	for range passes {
		for i := 0; i < len(sites) && placed < n; i++ {
			j := i + dice.IntN(len(sites)-i) // Shuffle only as far as is needed.
			sites[i], sites[j] = sites[j], sites[i]
			p := sites[i]
			if !open[p] {
				continue
			}
			if open[p] = false; isHarmless(&m, open, p) {
				m.Cells[p] = grid.Wall
				placed++
			} else {
				open[p] = true
			}
		}
	}
	return m, placed
}

// isHarmless reports whether closing p seals nothing off and makes no dead end.
// It looks only at the cells around p, so a large map costs no more: if p's
// neighbours are still joined to each other there, any way through p has a way round.
func isHarmless(m *grid.Map, open []bool, p grid.Point) bool {
	sides, joins := 0, 0
	for _, dir := range grid.Dirs {
		side := m.Next(p, dir)
		if !open[side] {
			if side != p && !m.Cells[side].IsSolid() {
				return false // The mouth of a dead end that the map's maker drew.
			}
			continue
		}
		exits := 0
		for _, next := range neighbours(m, side, new([4]grid.Point)) {
			if open[next] {
				exits++
			}
		}
		if exits < 2 {
			return false
		}
		sides++
		if open[m.Next(side, dir.TurnRight())] && open[m.Next(p, dir.TurnRight())] {
			joins++
		}
	}
	return sides-joins <= 1
}
