package mapfile

import (
	"regexp"
	"slices"
	"strings"

	"snake/internal/grid"
	"snake/internal/text"
)

// doubts are drawings that could be read, but most likely mean another game. Each
// pattern is for the outline, and its group is the place of the fault.
var doubts = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`^()(> .*\n){3,}$`), `every row begins with "> ", as in a quoted message; delete those, or they would be patrols`},
	{regexp.MustCompile(`^\S()( \S)( .)+\n(\S( .)+\n){2,}$`), "a space follows every cell; delete those spaces, or draw them as dots if the gaps are meant"},
	{regexp.MustCompile(`(?i)^()x{3,}\n(x.*x\n)+x{3,}\n$`), "X is the snake's body; draw walls with *"},
	{regexp.MustCompile(`^()\*{3,}\n( +\*.*\n)+ +\*{3,}\n$`), "this row is indented less than all the others; line it up with them, or draw the blanks with dots"},
	{regexp.MustCompile(`(?m)^ *\*(?:.*\*)?\n()\n+ *\*(.*\*)?$`), partedAdvice},
	{regexp.MustCompile(`^.+\n()\n(.+\n\n)+.+\n$`), partedAdvice},
}

const partedAdvice = "an empty line parts the drawing; keep one map in each file, with no empty lines, and draw a blank row with dots"

func (p *parser) checkDoubts(drawn [][]rune) {
	// The outline has the start and the end of each row, with every wall as *.
	var outline strings.Builder
	for _, row := range drawn {
		const ends = 20
		if len(row) > 2*ends+1 {
			row = slices.Concat(row[:ends+len(row)%2], row[len(row)-ends:])
		}
		for _, r := range row {
			if wallFamily(r) != 0 {
				r = '*'
			}
			outline.WriteRune(r)
		}
		outline.WriteByte('\n')
	}
	for _, doubt := range doubts {
		if at := doubt.pattern.FindStringSubmatchIndex(outline.String()); at != nil {
			before := outline.String()[:at[2]]
			p.faults.add(p.placeOf(p.Map.Point(strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n")-1)), "%s", doubt.advice)
			return
		}
	}
	if len(p.rows[0]) > 1 && slices.ContainsFunc(drawn, func(row []rune) bool { return len(row) < p.Map.Cols }) {
		p.faults.add(p.placeOf(0), "these lists of characters differ in length; put each row on one line")
	}
}

// checkLoneWalls asks about a lone wall in another style than the first, which in other games is food or the start.
func (p *parser) checkLoneWalls(drawn [][]rune) {
	runeAt := func(at grid.Point) rune {
		if row, col := p.Map.RowCol(at); col < len(drawn[row]) {
			return drawn[row][col]
		}
		return ' '
	}
	usual := runeAt(grid.Point(max(0, slices.Index(p.Map.Cells, grid.Wall))))
	for at := range grid.Point(len(p.Map.Cells)) {
		if p.Map.Cells[at] != grid.Wall || wallFamily(runeAt(at)) == wallFamily(usual) {
			continue
		}
		if !slices.ContainsFunc(grid.Dirs[:], func(d grid.Dir) bool { return wallFamily(runeAt(p.Map.Beside(at, d))) == wallFamily(runeAt(at)) }) {
			p.faults.add(p.placeOf(at), "is this lone %s a wall, food or the start? Draw it as %c, $ or H", text.Quote(string(runeAt(at))), usual)
			return
		}
	}
}
