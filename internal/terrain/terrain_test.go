package terrain_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/terrain"
)

func parse(t testing.TB, source string) *mapfile.Level {
	t.Helper()
	level, err := mapfile.Parse("test", source, mapfile.Overrides{})
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// In each picture, . is fertile, - a dead end and _ sealed off.
func TestSurvey(t *testing.T) {
	for name, picture := range map[string]string{
		"a sealed room":             "*******|*H.*__*|*..*__*|*******",
		"a branching dead end":      "*******|*H.---*|*..*-**|*******",
		"a corridor between rooms":  "********|*H.....*|*..**..*|********",
		"a corridor that wraps":     "****|.H..|*-**|****",
		"one open row":              "..H..",
		"nothing but dead ends":     "******|*H.*_*|*.****|******",
		"two rows wrap, but once":   "*H.-*|*..**",
		"a corner is no way in":     "******|*H.*_*|*..*_*|***_**|******",
		"a rival has its own space": "*******|*H.*H.*|*..*..*|*******",
	} {
		want := strings.ReplaceAll(picture, "|", "")
		level := parse(t, strings.NewReplacer("|", "\n", "-", ".", "_", ".").Replace(picture))
		ground := terrain.Survey(&level.Map, level.Snakes)
		for p, symbol := range want {
			fertile := symbol == '.' || symbol == 'H'
			if ground.FoodCells[p] != fertile || ground.Reachable[p] != (fertile || symbol == '-') {
				t.Errorf("%s: cell %d is fertile %v, reachable %v", name, p, ground.FoodCells[p], ground.Reachable[p])
			}
		}
	}
}

func TestObstaclesDoNoHarm(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		rows, cols := 1+rng.IntN(12), 1+rng.IntN(12)
		cells := make([]byte, rows*cols)
		for i := range cells {
			cells[i] = "........*$"[rng.IntN(10)]
		}
		cells[rng.IntN(len(cells))] = 'H'
		var source []byte
		for row := range slices.Chunk(cells, cols) {
			source = append(append(source, row...), '\n')
		}
		level, err := mapfile.Parse("test", string(source), mapfile.Overrides{})
		if err != nil {
			continue // The head is walled in.
		}
		n := rng.IntN(1 + level.Site().Capacity(len(cells)))
		walled := level.Site().Scatter(n, rng)

		before, after := terrain.Survey(&level.Map, level.Snakes), terrain.Survey(&walled, level.Snakes)
		added := 0
		for p, cell := range walled.Cells {
			if cell != level.Map.Cells[p] {
				added++
			}
			if cell != grid.Wall && (before.FoodCells[p] != after.FoodCells[p] || before.Reachable[p] != after.Reachable[p]) ||
				cell != level.Map.Cells[p] && (cell != grid.Wall || level.Map.Cells[p] != grid.Blank) {
				t.Fatalf("cell %d was harmed in\n%s\nfrom\n%s", p, walled.Append(nil), source)
			}
		}
		p := level.Snakes[0][0]
		for range 5 {
			p = walled.Next(p, grid.Right)
			if walled.Cells[p] != level.Map.Cells[p] {
				t.Fatalf("an obstacle stands ahead of the snake in\n%s", walled.Append(nil))
			}
		}
		if added != n {
			t.Fatalf("%d obstacles of %d in\n%s", added, n, walled.Append(nil))
		}
	}
}

// A pocket behind one cell is a dead end for a snake too long to turn in it.
func TestObstaclesLeaveTwoWaysToEveryCell(t *testing.T) {
	level, rng := parse(t, mapfile.Room(10, 10)), rand.New(rand.NewPCG(1, 1))
	for range 50 {
		walled := level.Site().Scatter(25, rng)
		for door, cell := range walled.Cells {
			if cell != grid.Blank {
				continue
			}
			walled.Cells[door] = grid.Wall
			for p, reachable := range terrain.Survey(&walled, level.Snakes).Reachable {
				if !reachable && walled.Cells[p] != grid.Wall {
					t.Fatalf("closing cell %d sealed cell %d in\n%s", door, p, walled.Append(nil))
				}
			}
			walled.Cells[door] = cell
		}
	}
}

func BenchmarkScatter(b *testing.B) {
	for _, c := range [][2]int{{98, 1000}, {998, 1000}, {998, 100_000}} {
		b.Run(fmt.Sprintf("room=%d/obstacles=%d", c[0], c[1]), func(b *testing.B) {
			site, rng := parse(b, mapfile.Room(c[0], c[0])).Site(), rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				site.Scatter(c[1], rng)
			}
		})
	}
}
