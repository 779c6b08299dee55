package mapfile

import (
	"strings"

	"snake/internal/grid"
)

// isNsnake reports whether source is a level of the game nsnake, whose grid
// stands between the lines "start" and "end".
func isNsnake(source string) bool {
	started := false
	for line := range lines(source) {
		if started && (isWord(line, "end") || strings.Contains(line.text, "@")) {
			return true
		}
		started = started || isWord(line, "start")
	}
	return false
}

func isWord(l line, word string) bool {
	return strings.EqualFold(strings.TrimFunc(l.text, isSpace), word)
}

func (p *parser) readNsnake(source string) {
	var drawing drawing
	inside := false
	for line := range p.lines(source) {
		switch {
		case isWord(line, "start") || isWord(line, "end"):
			inside = isWord(line, "start")
		case inside:
			drawing.add(line, uncomment(line.text))
		default:
			// The rest is comments, and entries such as the author that mean nothing here.
			if entry, isSetting := readSetting(line); isSetting {
				p.apply(entry)
			}
		}
	}
	p.readRows(drawing, func(r rune) (grid.Cell, bool) {
		if narrow(r) == '@' {
			return grid.Head, true
		}
		return cellFor(r)
	})
}
