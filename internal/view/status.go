package view

import (
	"cmp"
	"slices"

	"github.com/mattn/go-runewidth"

	"snake/internal/grid"
)

func (f *Frame) status(s *Scene) {
	const figures = 52 // Columns kept from a long title.
	f.Text(Strong, runewidth.Truncate(s.Title, max(7, f.cols-figures), ""))
	if s.Puzzle {
		f.puzzleFigures(s)
	} else if s.Game.Snakes() == 1 {
		f.soloFigures(s)
	} else {
		f.rivalFigures(s)
	}
	if effect := s.Game.Effect(); effect.MovesLeft > 0 {
		const bar = "======"
		name, style := "  Fast ", Accent
		if effect.Food.Kind().Pace > 100 {
			name, style = "  Slow ", ASCII.cells[grid.SlowFood].style
		}
		f.Text(style, name)
		f.Text(style, bar[:(effect.MovesLeft*len(bar)+grid.EffectMoves-1)/grid.EffectMoves])
	}
	if s.Note != "" && f.col+gap+len(s.Note) <= f.cols {
		f.space()
		f.Text(Faint, s.Note)
	}
}

func (f *Frame) soloFigures(s *Scene) {
	snake := s.Game.Snake(0)
	score := s.Carried + snake.Score
	f.figure("  Score ", Strong, score)
	if f.cols >= 60 || s.Game.Goal() == 0 {
		f.figure("  Length ", Strong, snake.Length)
	}
	f.goal("  Goal ", s.Game, snake)
	if s.Best > 0 && score > s.Best {
		f.figure("  New best ", Accent, score)
	} else if s.Best >= 0 {
		f.figure("  Best ", Strong, max(score, s.Best))
	}
}

func (f *Frame) puzzleFigures(s *Scene) {
	f.figure("  Moves ", Strong, s.Game.Moves())
	if s.Par > 0 {
		f.figure("  Par ", Strong, s.Par)
	} else {
		f.Text(Plain, "  Par ?")
	}
	if s.Best > 0 {
		f.figure("  Best ", Strong, s.Best)
	}
	f.goal("  Food ", s.Game, s.Game.Snake(0))
}

func (f *Frame) rivalFigures(s *Scene) {
	for player := range grid.Player(s.Game.Snakes()) {
		snake, looks := s.Game.Snake(player), &s.Theme.snakes[player]
		f.Tab(f.col + gap)
		f.glyph(looks.headStyle, cmp.Or(looks.heads[grid.Right], own(player.Head(), 1)), s.Theme.width)
		f.figure(" P", Plain, int(player)+1)
		if s.Game.Goal() == 0 {
			f.figure(" ", Strong, snake.Score)
		}
		f.goal(" ", s.Game, snake)
	}
	for player, wins := range s.Wins {
		if player == 0 {
			f.figure("  Wins ", Strong, wins)
		} else {
			f.figure("-", Strong, wins)
		}
	}
}

func (f *Frame) goal(label string, game grid.View, snake grid.SnakeView) {
	if game.Goal() > 0 {
		f.figure(label, Strong, snake.Eaten)
		f.figure("/", Plain, game.Goal())
	}
}

func (f *Frame) figure(label string, style Style, n int) {
	f.Text(Plain, label)
	f.Number(style, n, 0)
}

// wayToFood says which way the nearest food lies, if none is in sight.
func (f *Frame) wayToFood(game grid.View, w *window, player grid.Player) {
	const searched = 1000 // A map may be drawn full of food, and a frame must stay cheap.
	m, foods := game.Map(), game.Foods()
	head := game.Snake(player).Head()
	if len(foods) == 0 || slices.ContainsFunc(w.codes, grid.Cell.IsFood) {
		return
	}
	nearest := slices.MinFunc(foods[:min(len(foods), searched)], func(a, b grid.Point) int {
		return m.Distance(head, a) - m.Distance(head, b)
	})
	down, right := m.Offset(head, nearest)
	f.space()
	f.Text(Plain, "Food")
	f.bearing(down, grid.Down)
	f.bearing(right, grid.Right)
}

func (f *Frame) bearing(distance int, dir grid.Dir) {
	if distance < 0 {
		distance, dir = -distance, dir.Reverse()
	}
	if distance != 0 {
		f.Text(Plain, " ")
		f.Text(Strong, dir.String())
		f.figure(" ", Plain, distance)
	}
}
