package mapfile

import (
	"slices"
	"strings"
)

// A block is rows that stand together, with no words between them.
type block struct {
	rows    []row
	hasHead bool
	inCode  bool // Round it is a program, or a report on one.
	nsnake  bool // It is a level of the game nsnake.
}

// findDrawing picks the block that is the map. It returns nil after a fault.
func (p *parser) findDrawing(lines []span) *block {
	first := span{number: 1}
	if filled := trimEmpty(lines); len(filled) > 0 {
		first = filled[0]
	}
	if strings.HasPrefix(first.String(), "snake replay ") {
		p.faults.add(first, `this is a replay; watch it with "snake replay"`)
		return nil
	}
	if rows := nsnakeRows(lines); len(rows) > 0 {
		return &block{rows: rows, inCode: true, nsnake: true}
	}
	switch blocks := findBlocks(lines); {
	case len(blocks) > 0:
		return p.choose(blocks)
	case strings.Contains(first.line, "\x00"):
		p.faults.add(first, notUTF8)
	default:
		p.faults.add(first, "there is no drawing here; draw walls with *, blanks with spaces and a head with H, "+
			`or start from "snake maps classic"`)
	}
	return nil
}

// choose returns the likeliest block, or nil if another leaves the map in doubt.
func (p *parser) choose(blocks []*block) *block {
	best := blocks[0]
	for _, b := range blocks {
		b.hasHead = hasHead(b.rows)
		if b.beats(best) {
			best = b
		}
	}
	if !best.hasHead {
		return best // That is the fault to report.
	}
	for _, other := range blocks {
		if other == best {
			continue
		}
		isCopy := best.inCode && slices.EqualFunc(best.rows, other.rows, sameRow) // A report may show it twice.
		if !best.beats(other) && !isCopy {
			p.faults.add(other.rows[0][0], "a second map begins here; keep one in each file")
			return nil
		}
		mayBeCode := best.inCode || other.inCode
		if !mayBeCode || other.isJustAbove(best) || best.isJustAbove(other) {
			p.faults.add(other.rows[0][0], "these rows stand apart from the drawing; "+
				"join them to it, or begin each with //")
			return nil
		}
	}
	return best
}

// beats reports whether b is the likelier map: several rows beat one, and then a head beats none.
func (b *block) beats(other *block) bool {
	if b.isOneRow() != other.isOneRow() {
		return other.isOneRow()
	}
	return b.hasHead && !other.hasHead
}

func (b *block) isOneRow() bool { return len(b.rows) == 1 }

func (b *block) isJustAbove(other *block) bool {
	return b.rows[len(b.rows)-1][0].number+1 == other.rows[0][0].number
}

func sameRow(a, b row) bool { return a.String() == b.String() }

func hasHead(rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		_, head := findFirst(r.String(), "H", "h", "@", "Ｈ", "ｈ")
		return head != "" && !isWords(r.String())
	})
}

// nsnakeRows reads a level of the game nsnake, whose rows stand between "start" and "end".
func nsnakeRows(lines []span) (rows []row) {
	find := func(word string) int {
		return slices.IndexFunc(lines, func(line span) bool { return strings.EqualFold(line.trim().String(), word) })
	}
	start := find("start")
	if start < 0 {
		return nil
	}
	lines = lines[start+1:]
	if end := find("end"); end >= 0 {
		lines = lines[:end]
	} else if !slices.ContainsFunc(lines, func(line span) bool { return strings.Contains(line.String(), "@") }) {
		return nil // "Start" is only a title.
	}
	for _, line := range trimEmpty(lines) {
		rows = append(rows, row{line})
	}
	return rows
}

// trimEmpty drops the empty lines at both ends.
func trimEmpty(lines []span) []span {
	for len(lines) > 0 && lines[0].isEmpty() {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].isEmpty() {
		lines = lines[:len(lines)-1]
	}
	return lines
}
