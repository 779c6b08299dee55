package grid

import "time"

// A View is a game as a player sees it: all but the random generator. Its
// slices are the game's own, so they are for reading, until the next turn.
type View interface {
	Map() *Map
	Rules() Rules
	// Fertile marks, by Point, the cells where random food can appear.
	Fertile() []bool
	// Foods lists the food that is not sealed off from every snake.
	Foods() []Point
	Patrols() []Point
	Snakes() int
	Snake(Player) Snake
	// Goal is the number of foods that wins, or 0 to fill the board.
	Goal() int
	Moves() int
	// Tick is the time that the next move takes, or 0 for one move a key.
	Tick() time.Duration
	Effect() Effect
	// Writes lists what the last turn wrote to the map, in order.
	Writes() []Write
	Result() Result
}

// A Game is a View that can also be played.
type Game interface {
	View
	Turn(Turn)
	// Stop ends the game for a reason that lies outside the rules.
	Stop(Ending)
}

// Rules say what a reverse key and a leaving tail mean.
type Rules uint8

const (
	Modern  Rules = iota // A reverse is ignored, and the cell that a tail is leaving is free.
	Classic              // Both are fatal, as in the C program.
)

// Steer returns the way that a snake goes when it is asked to go in direction
// asked. A lone head has no neck to bite, so it may reverse.
func (r Rules) Steer(facing, asked Dir, length int) Dir {
	if r == Modern && asked == facing.Reverse() && length > 1 {
		return facing
	}
	return asked
}

// An Outcome is which of the three cases a move took.
type Outcome uint8

const (
	Moved Outcome = iota
	Ate
	Crashed
)

// A Snake describes one snake and its last move. A crashed one stays on the map.
type Snake struct {
	Ring               []Point
	HeadSlot, TailSlot int
	Length             int
	Facing             Dir
	Score, Eaten       int

	Target  Point // The cell that it read.
	Read    Cell  // The byte that was there.
	Met     Cell  // The byte that it met: Read, unless a tail left or a rival arrived.
	Outcome Outcome
}

func (s Snake) Head() Point { return s.Ring[s.HeadSlot] }
func (s Snake) Tail() Point { return s.Ring[s.TailSlot] }
func (s Snake) Alive() bool { return s.Outcome != Crashed }

// Part returns the cell that is i cells behind the head.
func (s Snake) Part(i int) Point {
	slot := s.HeadSlot - i
	if slot < 0 {
		slot += len(s.Ring)
	}
	return s.Ring[slot]
}

// A Write is one assignment to the map.
type Write struct {
	At        Point
	Was, Cell Cell
}

// An Effect is the change of pace that a special food leaves behind.
type Effect struct {
	Food      Cell
	MovesLeft int
}

// EffectMoves is how long an effect lasts.
const EffectMoves = 30

// An Ending says how a game ended.
type Ending uint8

const (
	Playing Ending = iota
	Win
	Crash
	Draw
	Stuck   // A pilot went too long without food.
	Error   // A bot failed.
	Stopped // The player left.
)

var endingNames = [...]string{"playing", "win", "crash", "draw", "stuck", "error", "stopped"}

func (e Ending) String() string { return endingNames[e] }

// A Result is an ending and, for a Win, whose it is.
type Result struct {
	Ending Ending
	Winner Player
}

// Chance picks one of the blanks, and the food that appears there. It is the
// only luck in a game: dice in play, the recorded places in a replay.
type Chance func(blanks []Point) Write
