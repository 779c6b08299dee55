package grid

import "slices"

// A Dir is a direction. They are numbered clockwise, so turning is adding.
type Dir uint8

const (
	Up Dir = iota
	Right
	Down
	Left
)

var Dirs = [...]Dir{Up, Right, Down, Left}

func (d Dir) TurnRight() Dir { return (d + 1) % 4 }
func (d Dir) Reverse() Dir   { return (d + 2) % 4 }
func (d Dir) TurnLeft() Dir  { return (d + 3) % 4 }

var dirNames = [...]string{"up", "right", "down", "left"}

func (d Dir) String() string { return dirNames[d] }

// Key returns the letter that steers this way.
func (d Dir) Key() byte { return "wdsa"[d] }

// ParseDir reads a direction as String writes it.
func ParseDir(word string) (Dir, bool) {
	i := slices.Index(dirNames[:], word)
	return Dir(i), i >= 0
}

// A Turn holds the direction that each player takes in one turn.
type Turn [MaxSnakes]Dir
