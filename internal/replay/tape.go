// Package replay keeps games as plain text that stands alone, and plays them back.
package replay

import (
	"fmt"

	"snake/internal/grid"
	"snake/internal/mapfile"
)

// A Tape is one whole game. It holds where the food appeared rather than a
// seed, so it outlives any change of random generator.
type Tape struct {
	Level  *mapfile.Level // With its obstacles drawn in.
	Stage  Stage
	Turns  []grid.Turn
	Grown  []Food
	Ending grid.Ending
}

// A Stage is a game's place in a campaign. For a game on its own it is zero.
type Stage struct {
	Number, Of int
	Carried    int // The score from the levels before.
}

// Title puts the stage, if any, before a level's name.
func (s Stage) Title(name string) string {
	if s.Of == 0 {
		return name
	}
	return fmt.Sprintf("%d/%d %s", s.Number, s.Of, name)
}

// A Food is a food that appeared, and the number of moves made by then.
type Food struct {
	grid.Write
	Move int
}

// Add notes a turn, unless there are already more than a file could hold.
func (t *Tape) Add(dirs grid.Turn) {
	if len(t.Turns) < MaxBytes/len("up\n") {
		t.Turns = append(t.Turns, dirs)
	}
}

// Note returns a chance that also notes on the tape what it picks.
func (t *Tape) Note(chance grid.Chance) grid.Chance {
	return func(blanks []grid.Point) grid.Write {
		food := chance(blanks)
		t.Grown = append(t.Grown, Food{food, len(t.Turns)})
		return food
	}
}

// A Playback is a game that takes its moves and its food from a tape.
type Playback struct {
	grid.Game
	*Tape
	engine mapfile.Engine
}

func (t *Tape) Play(engine mapfile.Engine) *Playback {
	p := &Playback{Tape: t, engine: engine}
	p.Seek(0)
	return p
}

// Seek goes to the position after a number of moves. Going back is playing
// again from the start, at some tens of nanoseconds a move.
func (p *Playback) Seek(moves int) {
	moves = max(0, min(moves, len(p.Turns)))
	if p.Game == nil || moves < p.Moves() {
		next := -1
		p.Game = p.engine(p.Level, func([]grid.Point) grid.Write {
			next++
			return p.Grown[next].Write
		})
	}
	for i := p.Moves(); i < moves; i++ {
		p.Turn(p.Turns[i])
	}
	if p.AtEnd() && p.Result().Ending == grid.Playing {
		p.Stop(p.Ending)
	}
}

func (p *Playback) AtEnd() bool { return p.Moves() == len(p.Turns) }
