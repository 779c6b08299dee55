package mapfile

import (
	"slices"
	"strings"
	"unicode/utf8"

	"snake/internal/grid"
)

// quotes includes the curly ones that word processors and input methods type.
const quotes = `"'“”＂`

// isC reports whether source holds a C array initialiser.
func isC(source string) bool {
	for line := range lines(source) {
		if start := startOfRows(line); start >= 0 {
			quoted := line.text[start+runeSize(line.text[start:]):]
			if end := indexQuote(quoted); end > 0 && !isProse(quoted[:end]) {
				return true
			}
		}
	}
	return false
}

// startOfRows returns where quoted rows begin on a line, or -1. Quotes after a
// word or a bracket belong to a name, a title or other code.
func startOfRows(l line) int {
	start := indexQuote(uncomment(l.text))
	if start < 0 {
		return -1
	}
	if _, isSetting := readSetting(l); isSetting {
		return -1
	}
	before := strings.TrimRightFunc(l.text[:start], isSpace)
	if last, _ := utf8.DecodeLastRuneInString(before); before == "" || narrow(last) == '{' || narrow(last) == '=' {
		return start
	} else if last == '*' || last == '#' { // A row that has lost its opening quote.
		return strings.LastIndexAny(before, "{=") + 1
	}
	return -1
}

func indexQuote(s string) int {
	first := -1
	for _, quote := range quotes {
		if i := strings.IndexRune(s, quote); i >= 0 {
			first, s = i, s[:i]
		}
	}
	return first
}

// readC reads the initialiser that is most like a map, and the settings around
// it. A title may stand above the code; the rest of the code is passed over.
func (p *parser) readC(source string) {
	var best, current *initialiser
	var comments blockComments
	inCode := false
	for l := range p.lines(source) {
		code := line{l.number, uncomment(comments.blank(l.text))}
		start := 0
		if current == nil {
			start = startOfRows(code)
		}
		if start >= 0 {
			inCode = true
			if current == nil {
				current = new(initialiser)
			}
			if current.read(l, code.text, start) {
				best, current = likelier(best, current), nil
			}
			continue
		}
		content := strings.TrimLeftFunc(code.text, isSpace)
		inCode = inCode || strings.ContainsAny(content, "{}[];｛｝［］") || strings.HasPrefix(content, "#") || strings.HasSuffix(content, ")")
		if entry, isSetting := readSetting(code); isSetting && !strings.HasSuffix(content, ";") {
			p.apply(entry)
		} else if entry, isEntry := readEntry(code); isEntry && !inCode && entry.value != "" {
			p.apply(entry)
		} else if content != "" && !inCode && !isEntry {
			p.readTitle(code)
		}
	}
	best = likelier(best, current)
	if best != nil {
		p.rows, p.abandoned = best.rows, best.abandoned
		p.faults.merge(best.faults)
	}
}

// An initialiser is one statement's rows, read apart from the rest of the file.
type initialiser struct {
	parser
	opened     int  // How many rows there were at the last brace.
	complete   bool // A brace has closed round several rows.
	characters bool // Its cells are written one by one, as '*'.
}

// likelier picks the map from among a program's other strings and tables.
func likelier(a, b *initialiser) *initialiser {
	if a == nil || b != nil && b.likeness() > a.likeness() {
		return b
	}
	return a
}

func (in *initialiser) likeness() int {
	hasHead := slices.ContainsFunc(in.rows, func(r row) bool { return slices.Contains(r.cells, grid.Head) })
	if hasHead && len(in.rows) > 1 {
		return MaxSide + len(in.rows)
	}
	return len(in.rows)
}

// read reads the rows on one line, and reports whether the statement ended.
// A string is a row, and so are the characters of one line or one pair of braces.
func (in *initialiser) read(l line, code string, i int) (ended bool) {
	current := row{line: l}
	endRow := func() {
		if len(current.cells) > 0 {
			in.addRow(current)
		}
		current = row{line: l}
	}
	braced := strings.Count(code[:i], "{") > strings.Count(code[:i], "=") // The array's own brace follows its "=".
	for i < len(code) && !in.abandoned {
		r, size := utf8.DecodeRuneInString(code[i:])
		r = narrow(r)
		switch {
		case strings.ContainsRune(quotes, r):
			start := i + size
			length := indexQuote(code[start:])
			if length < 0 {
				in.abandon(l.at(i), `this quote is never closed; end the row with a "`)
				break
			}
			if in.complete {
				in.abandon(l.at(i), "a second map begins here; keep one in each file")
			}
			content := strings.TrimSuffix(strings.TrimSuffix(code[start:start+length], `\0`), `\n`)
			in.extend(&current, start, start+len(content), cellFor)
			in.characters = r == '\''
			if !in.characters {
				endRow()
			}
			size += length + runeSize(code[start+length:])
		case r == '{':
			braced, in.opened = true, len(in.rows)
		case r == '}':
			endRow()
			braced, in.complete = false, in.complete || len(in.rows) > in.opened+1
		case r == ';':
			endRow()
			if in.characters && len(in.rows) == 1 {
				in.abandon(in.rows[0].at(0), "all these cells make one row; put each row on a line of its own")
			}
			return true
		case !strings.ContainsRune(`,\0`, r) && !isSpace(r):
			in.abandon(l.at(i), "%s stands outside the quotes; put each row in quotes, and end the array with };", describe(r))
		}
		i += size
	}
	if braced && len(current.cells) > 0 {
		in.abandon(l.at(len(code)), "this row goes on to the next line; put each row on one line, in braces of its own")
	}
	endRow()
	return in.abandoned && strings.Contains(code, ";")
}

// blockComments follows /* */ comments from line to line.
type blockComments struct{ open bool }

// blank overwrites the comments with spaces, so that offsets stay true.
func (b *blockComments) blank(line string) string {
	code := []byte(line)
	for i := 0; i < len(code); i++ {
		switch rest := line[i:]; {
		case !b.open && strings.HasPrefix(rest, "//"):
			return string(code)
		case !b.open && strings.HasPrefix(rest, "/*"), b.open && strings.HasPrefix(rest, "*/"):
			b.open = !b.open
			code[i], code[i+1] = ' ', ' '
			i++
		case b.open:
			code[i] = ' '
		}
	}
	return string(code)
}
