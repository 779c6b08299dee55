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

// readDrawing lays the rows out as a map, and finds the snakes on it.
func (p *parser) readDrawing(b *block) {
	p.rows = b.rows
	if len(p.rows) > MaxSide {
		p.faults.add(p.rows[MaxSide][0], tooLarge, "taller", MaxSide)
		return
	}
	if p.rows[0].isBare() {
		unindent(p.rows)
	}
	symbols := make([][]rune, len(p.rows))
	for i, row := range p.rows {
		symbols[i] = row.symbols()
		if len(symbols[i]) > MaxSide {
			p.faults.add(row.placeOf(MaxSide), tooLarge, "wider", MaxSide)
			return
		}
		p.Map.Cols = max(p.Map.Cols, len(symbols[i]))
	}
	p.Map.Rows = len(p.rows)
	p.readCells(symbols, b)
	if p.isSound() && !b.nsnake {
		p.checkDoubts(symbols)
		p.checkLoneWalls(symbols)
	}
	if p.isSound() {
		p.pairUp()
	}
	if p.isSound() {
		p.findSnakes()
	}
}

// unindent drops the spaces and tabs that every row starts with. A tab is only
// the same as a tab, since nobody knows how wide the editor drew it.
func unindent(rows []row) {
	rows = slices.DeleteFunc(slices.Clone(rows), row.isEmpty)
	hasTab := func(r row) bool { return r[0].firstRune() == '\t' }
	hasSpace := func(r row) bool { return isSpace(r[0].firstRune()) && !hasTab(r) }
	for all(rows, hasTab) || all(rows, hasSpace) {
		for _, r := range rows {
			r[0].start += utf8.RuneLen(r[0].firstRune())
		}
	}
}

// readCells fills the map, with blanks where a row is short.
func (p *parser) readCells(symbols [][]rune, b *block) {
	m := &p.Map
	m.Cells = slices.Repeat([]grid.Cell{grid.Blank}, m.Rows*m.Cols)
	for row := range m.Rows {
		wasKnown := true // A run of strange characters, such as a word, is one mistake.
		for col, symbol := range symbols[row] {
			if symbol == '@' && b.nsnake {
				symbol = rune(grid.Head)
			}
			at := m.Point(row, col)
			cell, isKnown := cellFor(symbol)
			if isKnown {
				m.Cells[at] = cell
			} else if wasKnown && !p.faults.more {
				p.unknownSymbol(at, symbol)
			}
			wasKnown = isKnown
		}
	}
}

// cellFor returns the cell that a character draws, and false if it draws none.
func cellFor(r rune) (grid.Cell, bool) {
	r = text.Narrow(r)
	switch {
	case r < utf8.RuneSelf && grid.Cell(r).CanDraw():
		return grid.Cell(r), true
	case isWall(r):
		return grid.Wall, true
	case r >= utf8.RuneSelf && unicode.Is(unicode.Zs, r): // Such as a no-break space.
		return grid.Blank, true
	}
	cell, ok := spellings[r]
	return cell, ok
}

// spellings are the other ways in which people draw our cells. The last four
// are what a Chinese input method types for the keys . $ < and >.
var spellings = map[rune]grid.Cell{
	'.': grid.Blank, 'h': grid.Head, 'x': grid.Body, 'k': grid.Key, 'l': grid.Lock, 'V': grid.PatrolDown,
	'。': grid.Blank, '¥': grid.Food, '《': grid.PatrolLeft, '》': grid.PatrolRight,
}

// A wallStyle is the same for all characters that draw one kind of wall.
type wallStyle rune

const (
	noWall   wallStyle = 0
	lineWall wallStyle = '+'
)

func styleOf(r rune) wallStyle {
	r = text.Narrow(r)
	isBoxDrawing := r >= '─' && r <= '╿'
	switch {
	case r == '*', r == '#', r == '█':
		return wallStyle(r)
	case r == '+', r == '-', r == '|', isBoxDrawing:
		return lineWall
	}
	return noWall
}

func isWall(r rune) bool { return styleOf(r) != noWall }

// unknownSymbol says what to draw instead, once for each symbol.
func (p *parser) unknownSymbol(at grid.Point, r rune) {
	if slices.Contains(p.unknown, r) {
		return
	}
	p.unknown = append(p.unknown, r)
	place := p.placeOf(at)
	unknown := "unknown symbol " + text.Quote(string(r))
	switch {
	case strings.ContainsRune(notText, r):
		p.faults.add(place, notUTF8)
	case r == '"' || r == ',':
		p.faults.add(place, "this row has lost a quote; put each row in quotes, with only a comma after it")
	case r == '\t':
		p.faults.add(place, "a tab inside a row has no fixed width; use spaces or dots instead")
	case !unicode.IsGraphic(r) || unicode.IsMark(r):
		p.faults.add(place, "an invisible control character stands here; delete it")
	case at == 0 && strings.Count(p.rows[0].String(), string(r)) >= smallestRoom:
		p.faults.add(place, "%s; draw walls with *", unknown)
	case r == '@' || len(p.unknown) == 1 && !hasHead(p.rows):
		p.faults.add(place, "%s; draw the snake's head with H, and its body with X", unknown)
	default:
		p.faults.add(place, "%s; draw with * H X $ and spaces, or another symbol of docs/maps.md", unknown)
	}
}

// pairUp finds each portal's twin, and a key for the locks.
func (p *parser) pairUp() {
	m := &p.Map
	var drawn [len(m.Portals)][]grid.Point
	for at, cell := range m.Cells {
		if cell.IsPortal() {
			drawn[cell-'1'] = append(drawn[cell-'1'], grid.Point(at))
		}
	}
	for i, twins := range drawn {
		if len(twins) == 1 || len(twins) > 2 {
			odd := twins[min(2, len(twins)-1)] // The only one, or the third.
			p.faults.add(p.placeOf(odd), "a digit is a portal, and must be drawn exactly twice; %d is drawn %s",
				i+1, text.Count(len(twins), "time"))
		}
		copy(m.Portals[i][:], twins)
	}
	if lock := slices.Index(m.Cells, grid.Lock); lock >= 0 && !slices.Contains(m.Cells, grid.Key) {
		p.faults.add(p.placeOf(grid.Point(lock)), "this lock has no key; draw a K, or a wall with *")
	}
}

// placeOf returns where in the file a cell was drawn.
func (l *Level) placeOf(p grid.Point) span {
	row, col := l.Map.RowCol(p)
	return l.rows[row].placeOf(col)
}
