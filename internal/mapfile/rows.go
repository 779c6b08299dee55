package mapfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/grid"
	"snake/internal/text"
)

const (
	notText  = "\x00\uFFFD" // What other encodings decode to.
	tooLarge = "the drawing is %s than the limit of %[2]dx%[2]d cells; make it smaller"
	notUTF8  = "this is not UTF-8 text; save the file again as plain text, with the encoding UTF-8"
)

// spellings are the other ways in which people draw our cells. The last four
// are what a Chinese input method types for the keys . $ < and >.
var spellings = map[rune]grid.Cell{
	'.': grid.Blank, 'h': grid.Head, 'x': grid.Body, 'k': grid.Key, 'l': grid.Lock, 'V': grid.PatrolDown,
	'。': grid.Blank, '¥': grid.Food, '《': grid.PatrolLeft, '》': grid.PatrolRight,
}

func cellFor(r rune) (grid.Cell, bool) {
	r = text.Narrow(r)
	switch {
	case r < utf8.RuneSelf && grid.Cell(r).CanDraw():
		return grid.Cell(r), true
	case wallFamily(r) != 0:
		return grid.Wall, true
	case r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r):
		return grid.Blank, true
	}
	cell, ok := spellings[r]
	return cell, ok
}

// wallFamily is the same for characters that draw one style of wall, and 0 for all others.
func wallFamily(r rune) rune {
	r = text.Narrow(r)
	switch {
	case r == '*' || r == '#' || r == '█':
		return r
	case r == '+' || r == '-' || r == '|' || r >= '─' && r <= '╿':
		return '+'
	}
	return 0
}

// readDrawing lays the rows out as a map, and finds the snakes on it.
func (p *parser) readDrawing(b *block) {
	p.rows = b.rows
	if len(p.rows) > MaxSide {
		p.faults.add(p.rows[MaxSide][0], tooLarge, "taller", MaxSide)
		return
	}
	if first := p.rows[0][0]; first.start == 0 || b.nsnake {
		p.unindent()
	}
	m := &p.Map
	drawn := make([][]rune, len(p.rows))
	for i, row := range p.rows {
		for at, r := range row.characters {
			if len(drawn[i]) == MaxSide {
				p.faults.add(at, tooLarge, "wider", MaxSide)
				return
			}
			drawn[i] = append(drawn[i], text.Narrow(r))
		}
		m.Rows, m.Cols = i+1, max(m.Cols, len(drawn[i]))
	}
	m.Cells = slices.Repeat([]grid.Cell{grid.Blank}, m.Rows*m.Cols)
	for row, characters := range drawn {
		wasKnown := true // A run of strange characters, such as a word, is one mistake.
		for col, r := range characters {
			cell, known := cellFor(r)
			if r == '@' && b.nsnake {
				cell, known = grid.Head, true
			}
			if known {
				m.Row(row)[col] = cell
			} else if wasKnown && !p.faults.more {
				p.unknownSymbol(m.Point(row, col), r, b)
			}
			wasKnown = known
		}
	}
	if len(p.faults.List) == 0 && !b.nsnake {
		p.checkDoubts(drawn)
		p.checkLoneWalls(drawn)
	}
	if len(p.faults.List) == 0 {
		p.pairUp()
	}
	if len(p.faults.List) == 0 {
		p.findSnakes()
	}
}

// pairUp finds each portal's twin, and a key for the locks.
func (p *parser) pairUp() {
	m := &p.Map
	var portals [len(m.Portals)][]grid.Point
	for at, cell := range m.Cells {
		if cell.IsPortal() {
			portals[cell-'1'] = append(portals[cell-'1'], grid.Point(at))
		}
	}
	for i, twins := range portals {
		if len(twins) == 1 || len(twins) > 2 {
			p.faults.add(p.placeOf(twins[min(2, len(twins)-1)]), "a digit is a portal, and must be drawn exactly twice; %d is drawn %s", i+1, text.Count(len(twins), "time"))
		}
		copy(m.Portals[i][:], twins)
	}
	if lock := slices.Index(m.Cells, grid.Lock); lock >= 0 && !slices.Contains(m.Cells, grid.Key) {
		p.faults.add(p.placeOf(grid.Point(lock)), "this lock has no key; draw a K, or a wall with *")
	}
}

// unindent drops the spaces and tabs that every row starts with. A tab is only
// the same as a tab, since nobody knows how wide the editor drew it.
func (p *parser) unindent() {
	drawn := slices.DeleteFunc(slices.Clone(p.rows), func(r row) bool { return r[0].start == r[0].end })
	for len(drawn) > 0 && !slices.ContainsFunc(drawn, func(r row) bool {
		return !isSpace(r[0].firstRune()) || (r[0].firstRune() == '\t') != (drawn[0][0].firstRune() == '\t')
	}) {
		for _, r := range drawn {
			r[0].start += utf8.RuneLen(r[0].firstRune())
		}
	}
}

// unknownSymbol says what to draw instead, once for each symbol.
func (p *parser) unknownSymbol(at grid.Point, r rune, b *block) {
	if slices.Contains(p.unknown, r) {
		return
	}
	p.unknown = append(p.unknown, r)
	symbol, place := text.Quote(string(r)), p.placeOf(at)
	switch {
	case strings.ContainsRune(notText, r):
		p.faults.add(place, notUTF8)
	case r == '"' || r == ',':
		p.faults.add(place, "this row has lost a quote; put each row in quotes, with only a comma after it")
	case r == '\t':
		p.faults.add(place, "a tab inside a row has no fixed width; use spaces or dots instead")
	case !unicode.IsGraphic(r) || unicode.IsMark(r):
		p.faults.add(place, "an invisible control character stands here; delete it")
	case at == 0 && strings.Count(b.rows[0].String(), string(r)) > 2:
		p.faults.add(place, "unknown symbol %s; draw walls with *", symbol)
	case r == '@' || !hasHead(b.rows) && len(p.unknown) == 1:
		p.faults.add(place, "unknown symbol %s; draw the snake's head with H, and its body with X", symbol)
	default:
		p.faults.add(place, "unknown symbol %s; draw with * H X $ and spaces, or another symbol of docs/maps.md", symbol)
	}
}

// placeOf returns where in the file a cell was drawn, or the end of a row that is short of it.
func (l *Level) placeOf(p grid.Point) span {
	row, col := l.Map.RowCol(p)
	for at := range l.rows[row].characters {
		if col == 0 {
			return at
		}
		col--
	}
	last := l.rows[row][len(l.rows[row])-1]
	return last.from(last.end - last.start)
}
