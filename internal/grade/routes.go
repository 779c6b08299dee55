package grade

import (
	"slices"

	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/pilot"
)

// A router plans the keys of a trial, clear of some cells if it can. Each try is
// another way. No route has a reverse key or enters the tail's cell, since
// courses differ on those.
type router func(avoid []grid.Point, try int) []grid.Dir

// A route is some keys, and the snake that they lead to if it eats nothing.
type route struct {
	keys  []grid.Dir
	snake []grid.Point
	used  uint8 // A bit for each direction.
}

// search returns the keys of the shortest route but skip that ends well, and then its last keys.
func (p *position) search(avoid []grid.Point, skip int, end func(route) (last []grid.Dir, ok bool)) []grid.Dir {
	type state struct {
		head, neck, third grid.Point
		used              uint8
	}
	seen := map[state]bool{}
	for queue := []route{{snake: p.snake}}; len(queue) > 0; queue = queue[1:] {
		r, n := queue[0], len(p.snake)
		if last, ok := end(r); ok && skip == 0 {
			return slices.Concat(r.keys, last)
		} else if ok {
			skip--
		}
		for _, dir := range grid.Dirs {
			next := p.Next(r.snake[n-1], dir)
			s := state{next, r.snake[n-1], r.snake[n-2], r.used | 1<<dir}
			if !seen[s] && p.isFree(r, next) && !slices.Contains(avoid, next) {
				seen[s] = true
				queue = append(queue, route{append(slices.Clip(r.keys), dir), append(slices.Clip(r.snake[1:]), next), s.used})
			}
		}
	}
	if len(avoid) > 0 {
		return p.search(nil, 0, end)
	}
	return nil
}

func (p *position) isFree(r route, at grid.Point) bool {
	return p.Cells[at] != grid.Wall && !slices.Contains(r.snake, at)
}

// allFourWays sets off straight ahead if it can, since that is the first key that a learner writes.
func (p *position) allFourWays(avoid []grid.Point, try int) []grid.Dir {
	from, straight := p, []grid.Dir{p.Facing(p.snake)}
	if ahead := p.Next(p.head(), straight[0]); p.Cells[ahead].CanEnter() && (try == 0 || !slices.Contains(avoid, ahead)) {
		from = &position{p.Map, append(slices.Clip(p.snake[1:]), ahead)}
	} else {
		straight = nil
	}
	return append(straight, from.search(avoid, try, func(r route) ([]grid.Dir, bool) { return nil, r.used == 0b1111 })...)
}

func (p *position) intoWall(dir grid.Dir) router {
	return func(avoid []grid.Point, try int) []grid.Dir {
		return p.search(avoid, try, func(r route) ([]grid.Dir, bool) {
			return p.crash(r, dir, isOnEdge(&p.Map, p.Next(r.snake[len(r.snake)-1], dir)))
		})
	}
}

// intoBody first goes round to eat if need be, further on each try, since a
// snake under 5 long can only catch its tail.
func (p *position) intoBody(l *lap) router {
	const longEnough = 5
	return func(avoid []grid.Point, try int) []grid.Dir {
		from, laps := p, []grid.Dir(nil)
		if short := longEnough - len(p.snake); short > 0 && l != nil {
			laps = slices.Repeat(l.twice, longEnough)[:short*(try%4+1)*len(l.twice)/4+try]
			trail := slices.Clone(p.snake)
			for _, dir := range laps {
				trail = append(trail, p.Next(trail[len(trail)-1], dir))
			}
			from, avoid, try = &position{p.Map, trail[max(0, len(trail)-longEnough):]}, nil, 0
		}
		return slices.Concat(laps, from.search(avoid, try, func(r route) ([]grid.Dir, bool) {
			n := len(r.snake)
			for _, dir := range grid.Dirs {
				if part := slices.Index(r.snake, p.Next(r.snake[n-1], dir)); part > 0 && part < n-2 {
					return from.crash(r, dir, true)
				}
			}
			return nil, false
		}))
	}
}

// crash returns the fatal key, and then keys that would move the snake if the game went on.
func (p *position) crash(r route, dir grid.Dir, isFatal bool) (keys []grid.Dir, ok bool) {
	for _, side := range []grid.Dir{dir.TurnRight(), dir.TurnLeft()} {
		first := p.Next(r.snake[len(r.snake)-1], side)
		if isFatal && p.isFree(r, first) && (p.isFree(r, p.Next(first, side)) || min(p.Rows, p.Cols) < 7) {
			return []grid.Dir{dir, side, side, side}, true
		}
	}
	return nil, false
}

// A lap goes through every cell, so it eats the food wherever that falls.
type lap struct {
	lead  []grid.Dir // The way on to it.
	twice []grid.Dir // Two times round, which differ if the number of cells is odd.
}

// findLap asks the cycle pilot. With an odd number of cells there is no cycle,
// so it leaves a corner out, and every second lap cuts through that corner instead.
func (p *position) findLap(engine match.Engine) *lap {
	corners := []grid.Point{p.Point(p.Rows-2, p.Cols-2), p.Point(p.Rows-2, 1), p.Point(1, p.Cols-2), p.Point(1, 1)}
	for _, corner := range append([]grid.Point{0}, corners...) {
		room := position{p.Clone(), p.snake}
		for _, at := range p.foods() {
			room.Cells[at] = grid.Blank
		}
		room.Cells[corner] = grid.Wall
		m, err := room.start(engine, match.DrivenBy(pilot.Cycle))
		if err != nil || slices.Contains(p.snake, corner) {
			continue
		}
		var twice []grid.Dir
		swap := -1
		for len(twice) < 2*m.Area() && m.Ready() {
			m.Turn(grid.Turn{})
			twice = append(twice, m.Snake(0).Facing)
			if down, right := p.Offset(corner, m.Snake(0).Head()); corner != 0 && down*down == 1 && right*right == 1 && swap < 0 {
				swap = len(twice) - 1
			}
		}
		if swap >= 0 {
			twice[swap], twice[swap+1] = twice[swap+1], twice[swap]
		}
		return &lap{twice: twice}
	}
	return nil
}

// findOtherLap finds one that starts a few moves away, so that the same luck gives another game.
func (p *position) findOtherLap(engine match.Engine, try int) *lap {
	lead, from := p.allFourWays(p.foods(), try), p
	for _, dir := range lead {
		from = from.after(engine, dir, false)
	}
	l := from.findLap(engine)
	if l != nil {
		l.lead = lead
	}
	return l
}

// keys are enough for a meal on each second lap, or as many as there is time to read the boards of.
func (l *lap) keys(p *position) []grid.Dir {
	const maxCellsRead = 40_000_000
	laps := min(len(l.twice)/2, 1+maxCellsRead/len(p.Cells)/len(l.twice))
	return slices.Concat(l.lead, slices.Repeat(l.twice, laps))
}
