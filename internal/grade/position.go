package grade

import (
	"errors"
	"slices"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
)

// A position is a board as it should be, and the order of the snake on it.
type position struct {
	grid.Map
	snake []grid.Point // From tail to head.
}

func (p *position) head() grid.Point { return p.snake[len(p.snake)-1] }

func (p *position) foods() []grid.Point { return p.Find(grid.Food) }

// readPosition takes a first board as a map. If it only makes sense with
// something else in the place of a food, then that food fell on it.
func readPosition(board *grid.Map) (p *position, err error) {
	p, err = parse(board)
	for _, at := range board.Find(grid.Food) {
		for _, hidden := range []grid.Cell{grid.Wall, grid.Body, grid.Head} {
			if err == nil || hidden == grid.Wall && !isOnEdge(board, at) {
				continue
			}
			mended := board.Clone()
			mended.Cells[at] = hidden
			if p, err := parse(&mended); err == nil {
				return p, nil
			}
		}
	}
	return p, err
}

func parse(board *grid.Map) (*position, error) {
	switch {
	case slices.Contains(board.Cells, unknown):
		return nil, errors.New("the board has a symbol other than * H X $ and the space")
	case count(board.Cells, grid.Head) != 1:
		return nil, errors.New("the board must have one head, H")
	case count(board.Cells, grid.Body) == 0:
		return nil, errors.New("the board has no body, X")
	}
	for p, cell := range board.Cells {
		if cell != grid.Wall && isOnEdge(board, grid.Point(p)) {
			return nil, errors.New("the wall round the board has a gap")
		}
	}
	level, err := mapfile.Parse("board", string(board.Append(nil)), mapfile.Overrides{})
	if err != nil {
		return nil, errors.New("the X cells do not make one clear line to the H")
	}
	return &position{level.Map, level.Snakes[0]}, nil
}

func isOnEdge(m *grid.Map, p grid.Point) bool {
	row, col := m.RowCol(p)
	return row == 0 || col == 0 || row == m.Rows-1 || col == m.Cols-1
}

// start sets the position out under the original's rules, with no new food: that is the program's own luck.
func (p *position) start(engine match.Engine, players match.Players) (*match.Match, error) {
	level := &mapfile.Level{Settings: mapfile.Settings{Rules: grid.Classic}, Map: p.Map, Snakes: [][]grid.Point{p.snake}}
	return engine.Start(match.Plan{Level: level, Players: players})
}

// after asks the engine for the next position, or nil for a crash. Programs grow
// at the meal or a move later, so the cell ahead is made food or not to match.
func (p *position) after(engine match.Engine, dir grid.Dir, grows bool) *position {
	before := position{p.Clone(), p.snake}
	if ahead := &before.Cells[p.Next(p.head(), dir)]; ahead.CanEnter() && grows {
		*ahead = grid.Food
	} else if ahead.CanEnter() {
		*ahead = grid.Blank
	}
	m, _ := before.start(engine, match.Players{}) // Only a pilot can fail to start.
	m.Turn(grid.Turn{dir})
	snake := m.Snake(0)
	if snake.Crashed {
		return nil
	}
	return &position{*m.Map(), snake.Body()}
}

// differences lists the cells at which a printed board is not the position.
// Food may be anywhere, since it is judged apart.
func (p *position) differences(board *grid.Map) (points []grid.Point) {
	for i, got := range board.Cells {
		if want := p.Cells[i]; got != want && got != grid.Food && (want != grid.Food || got != grid.Blank) {
			points = append(points, grid.Point(i))
		}
	}
	return points
}

// takeFood copies a printed board's food. It returns what is new, and what lies where no food may.
func (p *position) takeFood(board *grid.Map) (fresh, misplaced []grid.Point) {
	for i, got := range board.Cells {
		switch cell := &p.Cells[i]; {
		case got == grid.Food && *cell == grid.Blank:
			*cell, fresh = got, append(fresh, grid.Point(i))
		case got == grid.Food && *cell != grid.Food:
			misplaced = append(misplaced, grid.Point(i))
		case got == grid.Blank && *cell == grid.Food:
			*cell = got
		}
	}
	return fresh, misplaced
}
