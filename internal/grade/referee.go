package grade

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"snake/internal/grid"
	"snake/internal/match"
)

// A result is what one run of a program showed.
type result struct {
	goal      check
	habits    habits
	reached   bool // It got as far as what the trial is for.
	start     *position
	layout    *layout
	right     int // Moves.
	meals     int
	metFood   bool
	steered   [len(grid.Dirs)]bool
	fault     *fault // The one that ended the run.
	foodFault *fault // The first one in the food, which need not.
	remark    string
	took      time.Duration
}

func (r *result) isClean() bool { return r.reached && r.fault == nil }

// progress ranks the ways of typing keys. A wrong move beats none, and only a
// turn can show that the keys and the boards are rightly paired.
func (r *result) progress() int {
	switch {
	case r.habits.opening != oneBoard && !slices.Contains(r.steered[slices.Index(r.steered[:], true)+1:], true):
		return 0
	case r.isClean():
		return 1 << 20
	case r.fault != nil && r.fault.got != nil:
		return 2*r.right + 1
	}
	return 2 * r.right
}

// A referee follows one run, move by move.
type referee struct {
	engine match.Engine
	*program
	result
	keys []grid.Dir
	now  *position

	growsAtOnce bool
	owed        bool // It has eaten, and has yet to grow.
	foodDue     int  // For how many boards new food has been missing.
	sinceMeal   int
	entered     map[grid.Point]bool
}

// peek runs a program only to see its first board.
func (g *grader) peek(lead grid.Dir) *result {
	return g.referee(habits{}, prints, nil, strings.Repeat(everySpelling(lead), 200))
}

// run makes a trial. More keys follow its own, so that a program either ends or
// prints enough to push out what it has kept back. They go sideways, which in
// a program with no walls does the least harm to its memory.
func (g *grader) run(h habits, goal check, keys []grid.Dir) *result {
	const buffer = 8 << 10
	if len(keys) == 0 {
		return &result{goal: goal, habits: h}
	}
	sideways := grid.Right
	if keys[len(keys)-1] == grid.Left {
		sideways = grid.Left
	}
	input := h.input(keys...) + strings.Repeat(everySpelling(sideways), g.layout.cols+buffer/(g.layout.rows*g.layout.cols))
	if h.opening == noBoard {
		input = h.input(h.lead) + input
	}
	return g.referee(h, goal, keys, input)
}

func (g *grader) referee(h habits, goal check, keys []grid.Dir, input string) *result {
	r := &referee{engine: g.engine, result: result{goal: goal, habits: h}, keys: keys, entered: map[grid.Point]bool{}}
	var err error
	r.program, err = g.startProgram(input)
	if err != nil {
		r.fault = &fault{check: prints, cause: fmt.Sprint("it could not start: ", err), hint: startHint}
		return &r.result
	}
	defer r.stop()
	start := time.Now()
	for more := r.judgeFirstBoard(); more; r.took = time.Since(start) {
		if r.took > maxRunTime {
			r.remark = fmt.Sprintf("right up to length %d, but too slow to go on; leave out any pause", len(r.now.snake))
			break
		}
		more = r.judgeMove()
	}
	return &r.result
}

// Each of the judges reports whether the run goes on.

func (r *referee) judgeFirstBoard() bool {
	board := r.next(startPatience)
	if board != nil && r.habits.opening == twoBoards {
		board = r.next(patience)
	}
	if board == nil {
		r.fault = r.missingBoard()
		return false
	}
	start, err := readPosition(board)
	if err != nil {
		r.fault = &fault{check: prints, cause: err.Error(), hint: printHint, got: board}
		return false
	}
	r.start, r.now, r.result.layout = start, &position{start.Clone(), start.snake}, r.program.layout
	r.judgeFood(nil, board)
	r.reached = r.goal == prints
	return !r.reached
}

func (r *referee) judgeMove() bool {
	if r.right == len(r.keys) || r.goal == fills && r.isDone() {
		r.judgeLastKey()
		return false
	}
	dir := r.keys[r.right]
	ahead := r.now.Next(r.now.head(), dir)
	eating := r.now.Cells[ahead] == grid.Food
	r.metFood = r.metFood || eating
	want := r.now.after(r.engine, dir, eating || r.owed)
	if want == nil {
		r.judgeCrash(ahead)
		return false
	}
	got := r.nextMove(r.patience())
	if got == nil {
		r.judgeEarlyEnd(want, ahead)
		return false
	}
	if r.right == 0 && len(want.differences(got)) > 0 && r.findHiddenTail(got) {
		want = r.now.after(r.engine, dir, eating)
	}
	owed := r.owed && eating
	if eating && !r.owed && !r.growsAtOnce { // New food on the old tail's cell fits both ways.
		later := r.now.after(r.engine, dir, false)
		owed = len(later.differences(got)) == 0
		r.growsAtOnce = !owed
		if owed {
			want = later
		}
	}
	if len(want.differences(got)) > 0 {
		r.fault = r.wrongBoard(want, got, eating)
		return false
	}
	before := r.now
	r.now, r.owed, r.steered[dir], r.entered[ahead] = want, owed, true, true
	r.right++
	r.sinceMeal++
	if eating {
		r.meals++
		r.sinceMeal, r.foodDue = 0, max(1, r.foodDue)
	}
	r.judgeFood(before, got)
	return true
}

// findHiddenTail reports whether the second board shows that the first food lay on the tail.
func (r *referee) findHiddenTail(got *grid.Map) bool {
	for _, p := range r.now.foods() {
		longer := &position{r.now.Clone(), slices.Concat([]grid.Point{p}, r.now.snake)}
		longer.Cells[p] = grid.Body
		after := longer.after(r.engine, r.keys[0], false)
		if r.now.Distance(p, r.now.snake[0]) == 1 && after != nil && len(after.differences(got)) == 0 {
			first := &r.now.Map
			r.start, r.now = longer, longer
			r.foodFault = r.wrongFood(nil, first, []grid.Point{p})
			return true
		}
	}
	return false
}

// nextMove passes over boards on which only the food has changed.
func (r *referee) nextMove(wait time.Duration) *grid.Map {
	for range maxRepeats {
		got := r.next(wait)
		if got == nil || len(r.now.differences(got)) > 0 {
			return got
		}
		if fresh, _ := r.now.takeFood(got); len(fresh) > 0 {
			r.foodDue = 0
		}
	}
	r.ending = repeats
	r.stop()
	return nil
}

// judgeFood gives new food until the second board after a meal to appear.
func (r *referee) judgeFood(before *position, got *grid.Map) {
	fresh, misplaced := r.now.takeFood(got)
	if len(fresh) > 0 || !slices.Contains(r.now.Cells, grid.Blank) {
		r.foodDue = 0
	} else if r.foodDue > 0 || before != nil && slices.Contains(before.Cells, grid.Food) && !slices.Contains(got.Cells, grid.Food) {
		r.foodDue++
	}
	if r.foodFault == nil && (len(misplaced) > 0 || r.foodDue > 3) {
		r.foodFault = r.wrongFood(before, got, misplaced)
	}
}

// judgeCrash allows one more board, on which a program may show the crash, or a new game.
func (r *referee) judgeCrash(ahead grid.Point) {
	hit := body
	if r.now.Cells[ahead] == grid.Wall {
		hit = walls
	}
	if ahead == r.now.snake[0] || r.foodFault != nil && slices.Contains(r.foodFault.marked, ahead) {
		return // Courses differ on the tail's cell, and a food there is a fault already.
	}
	r.reached = hit == r.goal
	first := r.nextMove(endPatience)
	if first != nil && len(r.start.differences(first)) > 0 {
		if second := r.nextMove(endPatience); second != nil && len(r.start.differences(second)) > 0 {
			r.fault = r.wentOn(hit, first, ahead)
		}
	}
	if r.ending == crashed {
		r.fault = r.brokeOff(hit, nil)
	}
}

// judgeEarlyEnd forgives a hang on the last meal, when no blank is left for new food.
func (r *referee) judgeEarlyEnd(want *position, ahead grid.Point) {
	if r.goal == fills && r.ending == silent && r.mayBeFull() {
		r.reached = true
		return
	}
	r.fault = r.brokeOff(r.blameEarlyEnd(ahead), want)
}

// judgeLastKey is for a run that has done all that it could.
func (r *referee) judgeLastKey() {
	r.reached = r.goal == turns || r.goal == fills
	switch {
	case r.goal != fills || r.isFull() || r.foodFault != nil:
	case r.meals == 0:
		r.fault = r.noFood()
	default:
		r.remark = fmt.Sprintf("right up to length %d; the board is too large to fill", len(r.now.snake))
	}
}

// isDone reports whether going round again could show no more.
func (r *referee) isDone() bool {
	return r.isFull() || r.foodFault != nil && !r.owed && (r.meals > 0 || r.foodDue > 0) || r.meals == 0 && r.right > 2*len(r.now.Cells)
}

func (r *referee) freeCells() int {
	return count(r.now.Cells, grid.Blank) + count(r.now.Cells, grid.Food)
}

// isFull leaves the last two cells unjudged: programs end there in many fair ways,
// and a late grower or an odd room never gets to fill them.
func (r *referee) isFull() bool { return r.meals > 0 && r.freeCells() <= 2 }

// mayBeFull reports whether the rest of the game could be in C's buffer, which a hang never empties.
func (r *referee) mayBeFull() bool {
	const buffer = 4096
	return r.freeCells() <= 2+min(buffer/len(r.now.Cells), len(r.now.Cells)/5)
}

func (r *referee) patience() time.Duration {
	if r.goal == fills && r.mayBeFull() {
		return endPatience
	}
	return patience
}
