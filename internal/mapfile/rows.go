package mapfile

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"snake/internal/grid"
	"snake/internal/text"
)

// A row is a row of cells, each with its place in the line for error messages.
type row struct {
	line
	cells   []grid.Cell
	offsets []int32
}

// symbols gives the cell that a character draws.
type symbols func(rune) (grid.Cell, bool)

// spellings are the other ways in which people draw our cells. The last four
// are what a Chinese input method types for the keys . $ < and >.
var spellings = map[rune]grid.Cell{
	'#': grid.Wall, '.': grid.Blank, 'h': grid.Head, 'x': grid.Body, 'V': grid.PatrolDown,
	'。': grid.Blank, '¥': grid.Food, '《': grid.PatrolLeft, '》': grid.PatrolRight,
}

func cellFor(r rune) (grid.Cell, bool) {
	r = narrow(r)
	switch {
	case r < utf8.RuneSelf && grid.Cell(r).CanDraw():
		return grid.Cell(r), true
	case r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r):
		return grid.Blank, true
	}
	cell, ok := spellings[r]
	return cell, ok
}

// narrow turns a full-width character into its ordinary form.
func narrow(r rune) rune {
	if r >= utf8.RuneSelf {
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			return folded
		}
	}
	return r
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || isInvisible(r) }

// isInvisible spots what comes with a paste from the web and takes up no room.
func isInvisible(r rune) bool { return r == '\u200B' || r == '\u2060' || r == '\uFEFF' }

func runeSize(s string) int {
	_, size := utf8.DecodeRuneInString(s)
	return size
}

// extend adds the cells that are drawn from byte start to byte end of the row's line.
func (p *parser) extend(row *row, start, end int, symbols symbols) {
	if row.cells == nil {
		size := min(end-start, MaxSide)
		row.cells, row.offsets = make([]grid.Cell, 0, size), make([]int32, 0, size)
	}
	inFault := false // A run of strange characters, such as a word, is one mistake.
	for i, r := range row.text[start:end] {
		if p.abandoned {
			return
		}
		cell, ok := symbols(r)
		switch {
		case isInvisible(r):
			continue
		case len(row.cells) == MaxSide:
			p.refuse(row.at(start+i), "wider")
		case ok || inFault:
		case r == '\t':
			p.fault(row.at(start+i), "a tab inside a row has no fixed width; use spaces or dots instead")
		case len(p.rows) == 0 && unicode.IsLetter(r):
			p.fault(row.at(start+i), "unknown symbol %s; draw with %s, or put \"name:\" before a title", describe(r), legend)
		default:
			p.fault(row.at(start+i), "unknown symbol %s; draw with %s, and begin a comment with //", describe(r), legend)
		}
		inFault = !ok
		if inFault {
			cell = grid.Blank
		}
		row.cells, row.offsets = append(row.cells, cell), append(row.offsets, int32(start+i))
	}
}

func (p *parser) addRow(row row) {
	if len(p.rows) == MaxSide {
		p.refuse(row.at(0), "taller")
	}
	if !p.abandoned {
		p.rows = append(p.rows, row)
	}
}

func (p *parser) refuse(at place, larger string) {
	p.abandon(at, "the drawing is %s than the limit of %dx%d cells; make it smaller", larger, MaxSide, MaxSide)
}

// abandon reports a fault after which any other in the drawing would be a guess.
func (p *parser) abandon(at place, format string, args ...any) {
	if !p.abandoned {
		p.fault(at, format, args...)
	}
	p.abandoned = true
}

// draw lays the rows out as a map, and reports whether there is one.
func (p *parser) draw() bool {
	if p.abandoned {
		return false
	}
	m := &p.level.Map
	m.Rows = len(p.rows)
	for _, row := range p.rows {
		m.Cols = max(m.Cols, len(row.cells))
	}
	if m.Cols == 0 {
		p.fault(line{number: 1}.at(0), "the map is empty: draw walls with * and a head with H, or start from \"snake maps classic\"")
		return false
	}
	m.Cells = make([]grid.Cell, m.Rows*m.Cols)
	for i, row := range p.rows {
		for col := copy(m.Row(i), row.cells); col < m.Cols; col++ {
			m.Row(i)[col] = grid.Blank
		}
	}
	return true
}

// placeOf returns where in the file a cell was drawn.
func (p *parser) placeOf(point grid.Point) place {
	row, col := p.level.Map.RowCol(point)
	return p.rows[row].at(int(p.rows[row].offsets[col]))
}

func describe(r rune) string {
	if unicode.IsGraphic(r) && !unicode.IsMark(r) {
		return text.Quote(string(r))
	}
	return "(an invisible control character)"
}

const legend = "* H X $ and spaces, or another symbol of docs/maps.md"
