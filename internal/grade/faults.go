package grade

import (
	"fmt"
	"slices"

	"snake/internal/grid"
	"snake/internal/text"
)

// A fault is the first thing that went wrong in a run. It is filed under the
// check that it breaks, whichever trial showed it.
type fault struct {
	check       check
	cause, hint string
	isCrash     bool // The program's last boards may have been lost.

	keys              string
	before, want, got *grid.Map // Each may be nil.
	marked            []grid.Point
	lines             []string // Of the program's output or stderr, as safe text.
}

const (
	startHint = `Give the command that runs your program, in quotes if it has spaces: "./mine" or "python mine.py". Compile C first.`
	printHint = "Print every row of the map on a line of its own, with * for a wall, H for the head, X for the body, $ for food and a space for a blank."
	readHint  = "Read each key from standard input: getchar in C, sys.stdin.read(1) in Python. Windows' getch and kbhit take keys from " +
		"the console, where the grader cannot type. Leave out any clock, print the board after each key, and stop at the end of the input."
	trailHint   = "Nothing rubs a byte out for you. After writing the new head, write a space where the tail was, and let the next X be the tail."
	moveHint    = "A move is three writes: an X where the head was, an H one cell ahead, and a space where the tail was. The length stays the same."
	swappedHint = "Rows and columns look swapped. In an index, [row][col], the row comes first: w and s change the row, a and d the column."
	turnHint    = "w is row - 1, s is row + 1, a is col - 1 and d is col + 1. Row 0 is at the top. Are the row and the column swapped?"
	wallHint    = "Before you write anything, read the cell ahead. If it holds *, say that the game is over and leave the loop."
	edgeHint    = "A limit may be off by one. Read the cell ahead and compare it with *, rather than counting rows and columns."
	rubbedHint  = "Something wrote on a wall. A part of the snake whose row and column were never set is at [0][0]."
	bodyHint    = "Before you write anything, read the cell ahead. If it holds X, the game is over, as for a wall."
	growHint    = "Read the cell ahead before you write the H on it. If it held $, move the head but keep the tail, and go on with the game."
	noFoodHint  = "Put a $ on a blank cell of the map before the first move."
	newFoodHint = "After each meal, write a new $. If you do, it may have fallen on the snake and been drawn over: pick again until the cell is a blank."
	blankHint   = "Pick a random row and column, and pick again until that cell of the map holds a space. Do it after the snake has moved."
	hangHint    = "Look at the loop that picks a cell for the food. It must be able to pick every blank, and srand belongs outside it, once."
	endHint     = "After the first board, read keys in a loop. Leave it only when the cell ahead holds * or X, or the input ends: check each test, and what your move returns."
	crashHint   = "Read its message, if it printed one. Most crashes are an index outside an array: a row and a column swapped, or a number one too large."
	arrayHint   = "Is there an array that ends at 20, or another limit on the length? The snake can grow to fill every cell, so make room for all of them."
)

// provenMeals is how many right meals show that eating works. A fault after them comes of the length.
const provenMeals = 3

// newFault is for the move that is being judged.
func (r *referee) newFault(c check, hint, cause string, args ...any) *fault {
	keys := r.keys[:min(r.right+1, len(r.keys))]
	if r.habits.opening == noBoard {
		keys = slices.Concat([]grid.Dir{r.habits.lead}, keys)
	}
	f := &fault{check: c, cause: fmt.Sprintf(cause, args...), hint: hint, keys: r.habits.letters(keys...), before: &r.now.Map}
	if c == fills {
		f.cause, f.hint = fmt.Sprintf("at length %d, %s", len(r.now.snake), f.cause), arrayHint
	}
	return f
}

func (r *referee) key() string { return r.habits.letters(r.keys[r.right]) }

func place(m *grid.Map, p grid.Point) string {
	row, col := m.RowCol(p)
	return fmt.Sprintf("[%d][%d]", row, col)
}

// missingBoard is for a run with no board at all. After the first run, they must have been lost.
func (r *referee) missingBoard() *fault {
	f := &fault{check: min(r.goal, eats), hint: printHint, cause: "the program " + r.howItEnded() + ", and printed no board"}
	f.lines, f.isCrash = r.complaints(), r.hasCrashed()
	if r.goal == turns {
		f.check = moves
	}
	switch code := r.State().ExitCode(); {
	case code == 126 || code == 127: // The shell's.
		f.cause, f.hint = "the command was not found, or is not a program", startHint
	case r.ending == silent:
		f.hint = readHint
	case f.isCrash:
		f.hint = crashHint
	case len(f.lines) == 0:
		f.lines = clip(r.first)
	}
	return f
}

func clip(lines []string) (safe []string) {
	for _, line := range lines {
		safe = append(safe, text.Clip(line, 76))
	}
	return safe
}

// wrongBoard names the mistake that would give the printed board.
func (r *referee) wrongBoard(want *position, got *grid.Map, eating bool) *fault {
	dir, marked := r.keys[r.right], want.differences(got)
	gives := func(dir grid.Dir, grows bool) bool {
		p := r.now.after(r.engine, dir, grows)
		return p != nil && len(p.differences(got)) == 0
	}
	went := slices.IndexFunc(grid.Dirs[:], func(d grid.Dir) bool { return gives(d, false) || eating && gives(d, true) })
	swapped := [...]grid.Dir{grid.Up: grid.Left, grid.Right: grid.Down, grid.Down: grid.Right, grid.Left: grid.Up}
	row, col := got.RowCol(want.head())
	var f *fault
	switch {
	case r.meals > provenMeals && r.owed && gives(dir, false):
		f = r.newFault(fills, "", "it stopped growing")
	case r.meals > provenMeals:
		f = r.newFault(fills, "", "the board went wrong")
	case r.owed && gives(dir, false):
		f = r.newFault(eats, growHint, "it ate, but did not grow")
	case !slices.ContainsFunc(marked, func(p grid.Point) bool { return want.Cells[p] != grid.Wall }):
		f = r.newFault(walls, rubbedHint, "the wall at %s was rubbed out", place(got, marked[0]))
	case went >= 0 && grid.Dir(went) == swapped[dir] && grid.Dir(went) != r.now.Facing(r.now.snake):
		f = r.newFault(turns, swappedHint, "%s went %v, not %v", r.key(), grid.Dir(went), dir)
	case went >= 0 && grid.Dir(went) != dir:
		f = r.newFault(turns, turnHint, "%s did not go %v: it went %v, or did nothing and a later key did", r.key(), dir, grid.Dir(went))
	case eating || r.meals > 0:
		f = r.newFault(eats, growHint, "the snake is wrong after a meal")
	case r.goal != turns && r.isNewEdge(want.head()):
		f = r.newFault(walls, edgeHint, "it went wrong on a cell beside a wall")
	case gives(dir, true):
		f = r.newFault(moves, trailHint, "the tail stayed where it was, and leaves a trail")
	case row != col && col < got.Rows && row < got.Cols && got.Row(col)[row] == grid.Head:
		f = r.newFault(moves, swappedHint, "the head jumped to %s", place(got, got.Point(col, row)))
	case r.right > 0 && got.Cells[want.head()] != grid.Head && !r.steered[dir]:
		f = r.newFault(turns, turnHint, "%s did not go %v", r.key(), dir)
	default:
		f = r.newFault(moves, moveHint, "the snake is wrong after a plain move")
	}
	f.want, f.got, f.marked = &want.Map, got, marked
	return f
}

// wrongFood is for the move that has just been judged right.
func (r *referee) wrongFood(before *position, got *grid.Map, misplaced []grid.Point) *fault {
	f := r.newFault(food, newFoodHint, "no new food appeared")
	if len(misplaced) > 0 {
		f = r.newFault(food, blankHint, "food fell on %s, at %s", r.now.Cells[misplaced[0]].Kind().Name, place(got, misplaced[0]))
		f.want = new(r.now.Clone())
	}
	f.keys, f.before, f.got, f.marked = f.keys[:max(0, len(f.keys)-1)], nil, got, misplaced
	if before != nil {
		f.before = &before.Map
	}
	return f
}

func (r *referee) noFood() *fault {
	f := r.newFault(eats, noFoodHint, "there was no food to eat")
	f.keys, f.before, f.got = "", nil, &r.start.Map
	return f
}

func (r *referee) wentOn(hit check, got *grid.Map, ahead grid.Point) *fault {
	f := r.newFault(body, bodyHint, "it ran into its own body, and the game went on")
	if hit == walls {
		side := [...]string{grid.Up: "top", grid.Right: "right", grid.Down: "bottom", grid.Left: "left"}[r.keys[r.right]]
		f = r.newFault(walls, wallHint, "it ran into the %s wall, and the game went on", side)
	}
	f.got, f.marked = got, []grid.Point{ahead}
	return f
}

// isNewEdge reports whether p is beside a wall, and the head has not been there yet.
func (r *referee) isNewEdge(p grid.Point) bool {
	return !r.entered[p] && slices.ContainsFunc(grid.Dirs[:], func(d grid.Dir) bool { return isOnEdge(&r.now.Map, r.now.Next(p, d)) })
}

// blameEarlyEnd picks the check for a game that stopped on a move that is safe.
func (r *referee) blameEarlyEnd(ahead grid.Point) check {
	lostBoards := r.hasCrashed() || r.ending == silent
	switch eating := r.now.Cells[ahead] == grid.Food; {
	case r.meals > provenMeals || r.meals > 0 && r.ending == silent:
		return fills
	case eating || r.meals > 0 && r.sinceMeal <= 1 || lostBoards && r.goal == fills:
		return eats
	case r.goal == turns && r.right == 0:
		return moves
	case r.goal == turns && !r.steered[r.keys[r.right]]:
		return turns
	case lostBoards && r.goal != turns:
		return r.goal
	case r.isNewEdge(ahead):
		return walls
	case r.meals > 0:
		return eats
	}
	return moves
}

// brokeOff is for a program that printed no board for a move. want is nil if that was a crash.
func (r *referee) brokeOff(c check, want *position) *fault {
	hints := [checkCount]string{moves: readHint, turns: turnHint, walls: edgeHint, body: bodyHint, eats: growHint}
	where := [checkCount]string{walls: ", on a cell beside a wall", eats: ", at or soon after a meal"}[c]
	if want == nil {
		where = ", in place of ending the game"
	}
	f := r.newFault(c, hints[c], "the program %s after %s%s", r.howItEnded(), r.key(), where)
	if c == fills {
		f = r.newFault(c, "", "the program %s", r.howItEnded())
	}
	if c == fills && (r.hasCrashed() || r.ending == silent) {
		f.cause += ", or a few moves later"
	}
	if want != nil {
		f.want = &want.Map
	}
	f.lines, f.isCrash = r.complaints(), r.hasCrashed()
	switch {
	case r.ending == silent && c >= eats:
		f.hint = hangHint
	case f.isCrash && c != fills:
		f.hint = crashHint
	case r.ending == exited && c == moves:
		f.hint = endHint
	}
	if len(f.lines) == 0 && r.ending == exited {
		f.lines = clip(r.lines) // What followed the last board.
	}
	return f
}
