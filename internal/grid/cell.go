// Package grid holds the words that every package shares: the cell bytes,
// points, directions, the map, and a read-only view of a game.
package grid

import "strings"

// A Cell is one byte of the map. It is both the picture and the rule.
type Cell byte

const (
	Blank       Cell = ' '
	Wall        Cell = '*'
	Head        Cell = 'H'
	Body        Cell = 'X'
	Food        Cell = '$'
	FastFood    Cell = '!'
	SlowFood    Cell = '~'
	PatrolUp    Cell = '^'
	PatrolRight Cell = '>'
	PatrolDown  Cell = 'v'
	PatrolLeft  Cell = '<'
)

// A Role is the part that a kind of cell plays in the rules.
type Role uint8

const (
	Open   Role = iota + 1 // A snake moves into it.
	Edible                 // A snake grows into it.
	Solid                  // Fatal, and there for good.
	Moving                 // Fatal, but only passing through.
)

// A Kind is all that the game knows about a cell byte.
type Kind struct {
	Role   Role
	Name   string // As in "you hit a wall".
	Points int    // The score for eating it.
	Pace   int    // The tick for a while after eating it, in per cent; 0 leaves it alone.
}

// kinds has a row for each byte that a map file may draw.
var kinds = [256]Kind{
	Blank:       {Role: Open, Name: "a blank"},
	Wall:        {Role: Solid, Name: "a wall"},
	Head:        {Role: Moving, Name: "a head"},
	Body:        {Role: Moving, Name: "a body"},
	Food:        {Role: Edible, Name: "food", Points: 10},
	FastFood:    {Role: Edible, Name: "fast food", Points: 30, Pace: 70},
	SlowFood:    {Role: Edible, Name: "slow food", Points: 5, Pace: 150},
	PatrolUp:    {Role: Moving, Name: "a patrol"},
	PatrolRight: {Role: Moving, Name: "a patrol"},
	PatrolDown:  {Role: Moving, Name: "a patrol"},
	PatrolLeft:  {Role: Moving, Name: "a patrol"},
}

// Kind is zero for a byte that no map file draws, such as a rival's.
func (c Cell) Kind() Kind { return kinds[c] }

func (c Cell) IsFood() bool  { return kinds[c].Role == Edible }
func (c Cell) IsSolid() bool { return kinds[c].Role == Solid }

// IsFree reports whether a snake survives entering the cell.
func (c Cell) IsFree() bool { return c == Blank || c.IsFood() }

// patrols lists the patrol bytes in the order of the directions.
const patrols = string(PatrolUp) + string(PatrolRight) + string(PatrolDown) + string(PatrolLeft)

// Patrol returns the byte of a patrol that is going in direction d.
func Patrol(d Dir) Cell { return Cell(patrols[d]) }

// Heading returns the way that a patrol is going, and false for any other cell.
func (c Cell) Heading() (Dir, bool) {
	i := strings.IndexByte(patrols, byte(c))
	return Dir(i), i >= 0
}

// A Player numbers a snake from 0, in the reading order of the drawn heads.
type Player int

const MaxSnakes = 4

// Each snake has bytes of its own, so the map alone tells them apart.
const (
	heads  = string(Head) + "BCD"
	bodies = string(Body) + "bcd"
)

func (p Player) Head() Cell { return Cell(heads[p]) }
func (p Player) Body() Cell { return Cell(bodies[p]) }

// Owner returns the player whose head or body c is, and false for any other cell.
func (c Cell) Owner() (Player, bool) {
	i := strings.IndexByte(heads+bodies, byte(c))
	return Player(i % MaxSnakes), i >= 0
}
