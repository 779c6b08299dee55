package mapfile

import (
	"strings"
	"unicode/utf8"
)

// isC reports whether source holds a C array initialiser.
func isC(source string) bool {
	for line := range lines(source) {
		if startOfRows(line) >= 0 {
			return true
		}
	}
	return false
}

// startOfRows returns the offset of a quoted row that opens the line or follows
// a brace, or -1. Quotes elsewhere belong to a name, a title or other code.
func startOfRows(l line) int {
	line := uncomment(l.text)
	start := indexQuote(line)
	if start < 0 {
		return -1
	}
	before := strings.TrimRightFunc(line[:start], isSpace)
	if last, _ := utf8.DecodeLastRuneInString(before); before != "" && narrow(last) != '{' {
		return -1
	}
	if entry, ok := readEntry(l); ok && fold(entry.word) == "name" {
		return -1
	}
	quoted := line[start+runeSize(line[start:]):]
	if end := indexQuote(quoted); end <= 0 || isProse(quoted[:end]) {
		return -1
	}
	return start
}

// quotes includes the curly ones that word processors and input methods type.
const quotes = `"'“”＂`

func indexQuote(s string) int {
	first := -1
	for _, quote := range quotes {
		if i := strings.IndexRune(s, quote); i >= 0 {
			first, s = i, s[:i]
		}
	}
	return first
}

func (l line) with(text string) line { return line{l.number, text} }

// readC reads the first initialiser of quoted rows. Settings and a title may
// stand above it, and the code around it is passed over.
func (p *parser) readC(source string) {
	started := false
	comments := blockComments{}
	for line := range p.lines(source) {
		code := comments.blank(line.text)
		start := 0
		if !started {
			start = startOfRows(line.with(code))
		}
		if started = start >= 0; started {
			if done := p.readQuoted(line, uncomment(code), start); done {
				return
			}
			continue
		}
		content := strings.TrimLeftFunc(uncomment(code), isSpace)
		entry, isEntry := readEntry(line)
		_, isSetting := findSetting(entry.word)
		switch {
		case content == "":
		case isEntry && isSetting:
			p.apply(entry)
		case strings.ContainsAny(content, "{}[];｛｝［］") || strings.HasPrefix(content, "#") || strings.HasSuffix(content, ")") || strings.HasSuffix(content, "="):
		case isEntry:
			p.apply(entry)
		default:
			p.readTitle(line)
		}
	}
}

// readQuoted reads the rows on one line, and reports whether the initialiser
// ended. A string is a row, and so are the characters within one pair of braces.
func (p *parser) readQuoted(l line, code string, i int) (done bool) {
	current := row{line: l}
	endRow := func() {
		if len(current.cells) > 0 {
			p.addRow(current)
		}
		current = row{line: l}
	}
	defer endRow()
	for i < len(code) && !p.tooLarge {
		r, size := utf8.DecodeRuneInString(code[i:])
		switch r = narrow(r); {
		case strings.ContainsRune(quotes, r):
			start := i + size
			length := indexQuote(code[start:])
			if length < 0 {
				p.fault(l.at(i), "this quote is never closed; end the row with a \"")
				p.extend(&current, start, max(start, len(strings.TrimSuffix(code, ","))), cellFor)
				return false
			}
			content := strings.TrimSuffix(strings.TrimSuffix(code[start:start+length], `\0`), `\n`)
			p.extend(&current, start, start+len(content), cellFor)
			if r != '\'' {
				endRow()
			}
			size += length + runeSize(code[start+length:])
		case r == ';':
			return true
		case r == '}':
			endRow()
		case r != '{' && r != ',' && r != '\\' && !isSpace(r):
			p.fault(l.at(i), "%s stands outside the quotes; put each row in quotes, and end the array with };", describe(r))
			return false
		}
		i += size
	}
	return p.tooLarge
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
