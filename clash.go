package main

import "snake/internal/grid"

// judgeClashes settles what the map cannot show, because it is about to happen:
// a tail that leaves, and rival heads that meet. It corrects what each snake met.
func (g *Game) judgeClashes() {
	for _, s := range g.living {
		if g.tailAhead(s) != nil {
			s.met = grid.Blank
		}
	}
	for _, s := range g.living {
		for _, rival := range g.living {
			meet := s.target == rival.target
			swap := s.target == rival.head() && rival.target == s.head()
			if rival != s && (meet || swap) && s.met.IsFree() {
				s.met = rival.headCell
			}
		}
	}
	// A snake that eats or crashes keeps its tail after all. That crashes the
	// snake behind it, and so on down a line of snakes.
	for range g.living {
		for _, s := range g.living {
			if owner := g.tailAhead(s); owner != nil && owner.met != grid.Blank && s.met == grid.Blank {
				s.met = s.read
			}
		}
	}
}

// tailAhead returns the snake whose tail s may follow into its cell, or nil.
func (g *Game) tailAhead(s *Snake) *Snake {
	for _, owner := range g.living {
		if g.settings.Rules == grid.Modern && s.target == owner.tail() {
			return owner
		}
	}
	return nil
}
