package loop

import "snake/internal/grid"

// safe reports whether following the loop either eats nothing or can be afforded.
func (s *Solver) safe() bool {
	return s.meals(s.loop) == 0 || s.affords(s.loop, s.meals(s.loop))
}

// meals counts the foods in a loop's gap.
func (s *Solver) meals(l *loop) int {
	n := 0
	for _, p := range s.game.Foods() {
		if l.has(p) && !l.held[p] {
			n++
		}
	}
	return n
}

// affords reports whether the gap left after some meals is a large enough reserve.
func (s *Solver) affords(l *loop, meals int) bool {
	toGoal := s.game.Goal() - s.snake().Eaten
	if s.game.Rules() == grid.Modern || l.holes() == 0 || l.holes() == 1 && s.isRoom() || toGoal > 0 && toGoal <= l.gap() {
		return true
	}
	foods := len(s.game.Foods())
	holes := max(l.holes()-(foods-1), 0)
	risk := 1.0
	for spare := range l.gap() - meals {
		risk *= float64(spare+1) / float64(spare+1+holes) * (1 - float64(30)/100/float64(foods))
		if risk < 1e-5 || spare > s.area/3 {
			return true
		}
	}
	return false
}

// isRoom reports whether the fertile cells are a plain rectangle.
func (b *board) isRoom() bool {
	m := b.game.Map()
	width := 0
	for width < m.Cols && int(b.corner)+width < len(b.fertile) && b.fertile[int(b.corner)+width] {
		width++
	}
	for i := range b.area {
		if p := int(b.corner) + i/width*m.Cols + i%width; p >= len(b.fertile) || !b.fertile[p] {
			return false
		}
	}
	return b.area%width == 0
}
