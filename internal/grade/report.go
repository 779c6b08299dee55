package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/internal/batch"
	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/text"
)

// Class grades every command, prints the verdicts, and returns how many programs did not pass.
func Class(ctx context.Context, engine match.Engine, commands []string, out *batch.Output) (failed int, err error) {
	table := [][]string{{"program"}}
	for _, check := range checks {
		table[0] = append(table[0], check.name)
	}
	table[0] = append(table[0], "passed", "first fault")
	job := func(ctx context.Context, i int) (Report, error) { return Grade(ctx, engine, commands[i]), nil }
	out.Progress("grading")
	var last Report
	for report, err := range batch.InOrder(ctx, len(commands), job) {
		if err := errors.Join(err, out.Line(report)); err != nil {
			return failed, err
		}
		if report.passed() < len(checks) {
			failed++
		}
		table, last = append(table, report.row()), report
		out.Progress("graded %d of %d programs", len(table)-1, len(commands))
	}
	if len(commands) == 1 && len(table) == 2 && out.Format == batch.Table {
		return failed, out.Text(last.String())
	}
	return failed, out.Table(table)
}

func (r Report) passed() (n int) {
	for _, v := range r.Checks {
		if v.isPass() {
			n++
		}
	}
	return n
}

func (v Verdict) word() string {
	switch {
	case v.Passed == nil:
		return "skip"
	case *v.Passed:
		return "pass"
	}
	return "FAIL"
}

// firstFault returns the first failed check, or else the first that was skipped.
func (r Report) firstFault() (first Verdict) {
	for _, v := range slices.Backward(r.Checks[:]) {
		if v.fault != nil || !v.isPass() && first.fault == nil {
			first = v
		}
	}
	return first
}

func (r Report) row() []string {
	row := []string{text.Printable(r.Program)}
	for _, v := range r.Checks {
		row = append(row, v.word())
	}
	return append(row, fmt.Sprint(r.passed()), r.firstFault().Cause)
}

// String is the report for the program's author: the checks, then the first wrong move.
func (r Report) String() string {
	var rows [][]string
	for c, v := range r.Checks {
		about := v.Cause
		if about == "" {
			about = checks[c].passesWhen
		}
		rows = append(rows, []string{v.word(), v.Name, about})
	}
	words := text.Table(rows) + fmt.Sprintf("\n%d of %d checks pass.\n", r.passed(), len(checks))
	if f := r.firstFault().fault; f != nil {
		words += f.String()
	}
	return words
}

func (f *fault) String() (words string) {
	const lastKeys, lineWidth = 50, 79
	if len(f.keys) > lastKeys {
		words += fmt.Sprintf("\nThe last of %d keys: ...%s\n", len(f.keys), f.keys[len(f.keys)-lastKeys:])
	} else if f.keys != "" {
		words += "\nKeys: " + f.keys + "\n"
	}
	if f.before != nil {
		words += "\n" + text.Table(slices.Collect(slices.Chunk(f.draw("Before the last key", f.before, nil), 1)))
	}
	want, got := f.draw("Expected", f.want, f.marked), f.draw("Got", f.got, f.marked)
	if f.want == nil && (f.check == walls || f.check == body) {
		want = []string{"Expected", "the end of the game"}
	}
	if f.got == nil && want != nil {
		got = []string{"Got", "no new board"}
	}
	if want == nil {
		want, got = got, nil
	}
	rows := make([][]string, max(len(want), len(got)))
	for i := range rows {
		rows[i] = []string{at(want, i), at(got, i)}
	}
	if len(rows) > 0 {
		words += "\n" + text.Table(rows)
	}
	if len(f.lines) > 0 {
		words += "\nIt printed:\n  " + strings.Join(f.lines, "\n  ") + "\n"
	}
	return words + "\n" + strings.Join(text.Wrap("Hint: "+f.hint, lineWidth), "\n") + "\n"
}

func at(lines []string, i int) string {
	if i < len(lines) {
		return lines[i]
	}
	return ""
}

// draw brackets the marked cells. Of a large board it shows the part round the first, so that two fit side by side.
func (f *fault) draw(heading string, m *grid.Map, marked []grid.Point) []string {
	const rows, cols = 14, 12
	if m == nil {
		return nil
	}
	centre := grid.Point(max(0, slices.Index(m.Cells, grid.Head)))
	if len(f.marked) > 0 {
		centre = f.marked[0]
	}
	row, col := m.RowCol(centre)
	top, left := max(0, min(row-rows/2, m.Rows-rows)), max(0, min(col-cols/2, m.Cols-cols))
	if m.Rows > rows || m.Cols > cols {
		heading += ", from " + place(m, m.Point(top, left))
	}
	lines := []string{heading}
	for row := top; row < min(top+rows, m.Rows); row++ {
		line := ""
		for col := left; col < min(left+cols, m.Cols); col++ {
			format := " %c "
			if slices.Contains(marked, m.Point(row, col)) {
				format = "[%c]"
			}
			line += fmt.Sprintf(format, m.Row(row)[col])
		}
		lines = append(lines, line)
	}
	return lines
}
