// Package pilot holds the sources of directions other than the keyboard.
package pilot

import "snake/internal/grid"

// A Pilot steers one snake through one game. It may be made at any point of
// the game. From then on it is asked once a turn, and its answer is played.
type Pilot interface {
	Next() (grid.Dir, error)
	// Path lists the cells that it means to enter, in order, after the move
	// that Next last returned. It is only asked for when it is to be shown.
	Path() []grid.Point
}
