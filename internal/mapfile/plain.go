package mapfile

import (
	"slices"
	"strings"
)

// readPlain reads our own format: settings and a title, then the drawing.
func (p *parser) readPlain(source string) {
	var drawing drawing
	for line := range p.lines(source) {
		content := uncomment(line.text)
		if content == "" {
			if isBlank(line.text) {
				drawing.add(line, "")
			}
		} else if entry, ok := readEntry(line); ok {
			p.apply(entry)
		} else if len(drawing.lines) == 0 && isProse(content) {
			p.readTitle(line)
		} else {
			drawing.add(line, content)
		}
	}
	p.readRows(drawing, cellFor)
}

// A drawing collects the lines that are rows, without the blank ones around them.
type drawing struct {
	lines []drawnLine
	gap   []drawnLine // Blank lines, which are rows only if another row follows.
}

type drawnLine struct {
	line
	content string
}

func (d *drawing) add(l line, content string) {
	switch {
	case len(d.lines) > MaxSide: // One too many is enough to report.
	case content != "":
		d.lines = append(append(d.lines, d.gap...), drawnLine{l, content})
		d.gap = nil
	case len(d.lines) > 0 && len(d.gap) < MaxSide:
		d.gap = append(d.gap, drawnLine{l, ""})
	}
}

// readRows turns the lines into rows, less the indent that they all share.
func (p *parser) readRows(d drawing, symbols symbols) {
	if d.isDoubleSpaced() {
		p.fault(d.lines[1].at(0), "every second line of the drawing is empty; delete the empty lines, or draw blank rows with dots")
		d.lines = slices.DeleteFunc(d.lines, func(l drawnLine) bool { return l.content == "" })
	}
	indent := d.indent()
	if d.topHasSlipped(indent) {
		p.fault(d.lines[0].at(0), "this row is indented less than all the others; line it up with them, or draw the blanks with dots")
	}
	for _, l := range d.lines {
		start := 0
		for i := 0; i < indent && start < len(l.content); i++ {
			start += runeSize(l.content[start:])
		}
		row := row{line: l.line}
		p.extend(&row, start, len(l.content), symbols)
		p.addRow(row)
	}
}

// isDoubleSpaced spots a drawing pasted with a blank line after each row.
func (d drawing) isDoubleSpaced() bool {
	for i, l := range d.lines {
		if (l.content == "") != (i%2 == 1) {
			return false
		}
	}
	return len(d.lines) >= 5
}

// topHasSlipped spots a top wall that lost its indent in a paste.
func (d drawing) topHasSlipped(indent int) bool {
	if len(d.lines) < 3 || (drawing{lines: d.lines[1:]}).indent() == indent {
		return false
	}
	top, second := strings.TrimFunc(d.lines[0].content, isSpace), strings.TrimFunc(d.lines[1].content, isSpace)
	return strings.Trim(top, "*#") == "" && len(second) == len(top) && strings.Trim(second[:1], "*#") == ""
}

// indent counts the spaces and tabs that every row starts with. A tab is only
// the same as a tab, since nobody knows how wide the editor drew it.
func (d drawing) indent() int {
	var shared []bool // Whether each is a tab.
	for i, l := range d.lines {
		if l.content == "" {
			continue
		}
		n := 0
		for _, r := range l.content {
			if !isSpace(r) || i > 0 && (n == len(shared) || shared[n] != (r == '\t')) {
				break
			}
			n++
			if i == 0 {
				shared = append(shared, r == '\t')
			}
		}
		shared = shared[:n]
	}
	return len(shared)
}

func isBlank(s string) bool { return strings.TrimLeftFunc(s, isSpace) == "" }
