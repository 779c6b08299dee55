// Package grade referees a student's own snake, in any language.
//
// A C program keeps its output back when that is a pipe, so no key can wait for
// a board. Each trial therefore sends all its keys, then reads all the boards,
// and asks our own engine what each should have been.
package grade

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"snake/internal/grid"
	"snake/internal/match"
)

// A check is one thing that a snake must do.
type check uint8

const (
	prints check = iota
	moves
	turns
	walls
	body
	eats
	food
	fills
	checkCount
)

var checks = [checkCount]struct {
	name, passesWhen string
	needs            []check
}{
	prints: {"prints", "It prints a walled board with a head and a body", nil},
	moves:  {"moves", "A key moves the head one cell, and the tail follows", []check{prints}},
	turns:  {"turns", "All four keys steer", []check{moves}},
	walls:  {"walls", "Each of the four walls ends the game, and the cells beside them do not", []check{turns}},
	body:   {"body", "Running into its own body ends the game", []check{walls}},
	eats:   {"eats", "A meal makes it one longer, at once or on the next move", []check{walls}},
	food:   {"food", "Each meal brings new food, and only on a blank", []check{eats}},
	fills:  {"fills", "It stays right until the board is full", []check{body, food}},
}

// A Report is the verdicts on one program.
type Report struct {
	Program string              `json:"program"`
	Checks  [checkCount]Verdict `json:"checks"`
}

type Verdict struct {
	Name   string `json:"name"`
	Passed *bool  `json:"passed"` // Nil if it was skipped.
	Cause  string `json:"cause"`
	fault  *fault
}

func (v Verdict) isPass() bool { return v.Passed != nil && *v.Passed }

// A grader gathers what the trials of one program show.
type grader struct {
	ctx     context.Context
	engine  match.Engine
	command string
	habits  habits
	layout  *layout

	faults      [checkCount]*fault
	untried     [checkCount]string // Why a check has no verdict.
	fillsRemark string
}

// Grade runs a command as often as it takes to give every check its verdict.
func Grade(ctx context.Context, engine match.Engine, command string) Report {
	g := &grader{ctx: ctx, engine: engine, command: command}
	start := g.findFirstBoard()
	if start != nil {
		start = g.findHabits(start)
	}
	if start != nil && g.faults[moves] == nil && g.faults[turns] == nil {
		g.tryTheRest(start)
	}
	report := Report{Program: command}
	for c, about := range checks {
		v := Verdict{Name: about.name, Cause: g.untried[c]}
		missing := slices.IndexFunc(about.needs, func(need check) bool { return !report.Checks[need].isPass() })
		switch {
		case missing >= 0:
			v.Cause = "needs " + checks[about.needs[missing]].name
		case g.faults[c] != nil:
			v.Passed, v.Cause, v.fault = new(false), g.faults[c].cause, g.faults[c]
		case v.Cause == "":
			v.Passed = new(true)
		}
		report.Checks[c] = v
	}
	if report.Checks[fills].isPass() {
		report.Checks[fills].Cause = g.fillsRemark
	}
	return report
}

// findFirstBoard presses a key in every spelling, since some programs print nothing before one.
func (g *grader) findFirstBoard() *position {
	leads := []grid.Dir{grid.Right, grid.Down}
	results := firstOrAll(len(leads), func(i int) *result { return g.peek(leads[i]) }, (*result).isClean)
	i := max(0, slices.IndexFunc(results, func(r *result) bool { return r.start != nil }))
	g.file(results[i])
	g.habits.lead, g.layout = leads[i], results[i].layout
	return results[i].start
}

// findHabits tries the four keys in each way of typing them, and keeps the way
// that gets furthest. It returns where the snake then starts.
func (g *grader) findHabits(start *position) *position {
	var ways []habits
	for opening := range openings {
		for _, enter := range []bool{false, true} {
			ways = append(ways, habits{false, enter, opening, g.habits.lead}, habits{true, enter, opening, g.habits.lead})
		}
	}
	results := firstOrAll(len(ways), func(i int) *result {
		return g.insist(ways[i], start, turns, start.allFourWays)
	}, (*result).isClean)
	best := slices.MaxFunc(results, func(a, b *result) int { return a.progress() - b.progress() })
	g.file(best)
	g.habits = best.habits
	if best.start == nil {
		return start
	}
	return best.start
}

// tryTheRest runs into each wall and the body, and goes round the board until it is full.
func (g *grader) tryTheRest(start *position) {
	lap := start.findLap(g.engine)
	trials := []func() *result{
		func() *result { return g.fill(start, lap) },
		func() *result { return g.insist(g.habits, start, body, start.intoBody(lap)) },
	}
	for _, dir := range grid.Dirs {
		trials = append(trials, func() *result { return g.insist(g.habits, start, walls, start.intoWall(dir)) })
	}
	for _, r := range all(0, len(trials), func(i int) *result { return trials[i]() }) {
		g.file(r)
	}
}

// insist repeats a trial by other routes if food got in its way, so that the
// verdict does not depend on where that fell.
func (g *grader) insist(h habits, start *position, goal check, route router) (r *result) {
	const tries = 8
	avoid := start.foods()
	for try := range tries {
		r = g.run(h, goal, route(avoid, try))
		mayHaveEaten := r.metFood || r.foodFault != nil || r.fault != nil && (r.fault.check >= eats || r.fault.isCrash)
		if r.reached || !mayHaveEaten && r.fault != nil {
			break
		}
		if r.start != nil {
			avoid = append(avoid, r.start.foods()...)
		}
	}
	return r
}

// fill goes round and round. A game that is cut short may have had too few meals
// to show a fault in the food, or none because of one, so there are some more.
func (g *grader) fill(start *position, lap *lap) *result {
	const games, fewMeals = 6, 40
	if lap == nil {
		return &result{goal: fills}
	}
	r := g.run(g.habits, fills, lap.keys(start))
	spent := r.took
	for i := 1; i < games && (r.meals == 0 || r.fault != nil && r.foodFault == nil && r.meals < fewMeals); i++ {
		other := start.findOtherLap(g.engine, i)
		if other == nil || spent > patience {
			continue
		}
		again := g.run(g.habits, fills, other.keys(start))
		spent += again.took
		foodFault := cmp.Or(r.foodFault, again.foodFault)
		if r.meals == 0 && again.meals > 0 {
			r = again
		}
		r.foodFault = foodFault
	}
	return r
}

// file keeps, for each check, the fault that took the fewest keys to show.
func (g *grader) file(r *result) {
	for _, f := range []*fault{r.fault, r.foodFault} {
		if f != nil && (g.faults[f.check] == nil || len(f.keys) < len(g.faults[f.check].keys)) {
			g.faults[f.check] = f
		}
	}
	if r.reached {
		g.fillsRemark = cmp.Or(r.remark, g.fillsRemark)
		return
	}
	why := cmp.Or(r.remark, "no keys led there: the snake must start the same way each time, in a plain room")
	g.untried[r.goal] = why
	if r.goal == fills && r.meals == 0 {
		g.untried[eats] = why
	}
}

// firstOrAll does the first job, and unless that is enough the others too.
func firstOrAll(n int, job func(int) *result, enough func(*result) bool) []*result {
	first := job(0)
	if enough(first) {
		return []*result{first}
	}
	return append([]*result{first}, all(1, n, job)...)
}

// all does jobs at the same time, since a program that hangs makes each one wait.
func all(from, to int, job func(int) *result) []*result {
	results := make([]*result, to-from)
	var jobs sync.WaitGroup
	for i := range results {
		jobs.Go(func() { results[i] = job(from + i) })
	}
	jobs.Wait()
	return results
}
