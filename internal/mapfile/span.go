package mapfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text"
)

// A span is some bytes of a line, which is numbered from 1. The zero span is no place.
type span struct {
	number     int
	line       string
	start, end int
}

func (s span) String() string { return s.line[s.start:s.end] }
func (s span) isEmpty() bool  { return s.start == s.end }

// upTo returns the first bytes, and from what is left after them.
func (s span) upTo(bytes int) span { return span{s.number, s.line, s.start, s.start + bytes} }
func (s span) from(bytes int) span { return span{s.number, s.line, s.start + bytes, s.end} }

func (s span) firstRune() rune {
	r, _ := utf8.DecodeRuneInString(s.String())
	return r
}

// skip drops any of some characters from the start.
func (s span) skip(characters string) span {
	s.start = s.end - len(strings.TrimLeft(s.String(), characters))
	return s
}

func (s span) trim() span {
	s.start = s.end - len(strings.TrimLeftFunc(s.String(), isSpace))
	return s.upTo(len(strings.TrimRightFunc(s.String(), isSpace)))
}

// cut parts a span at the first of the marks in it. If there is none, mark and after are empty.
func (s span) cut(marks ...string) (before span, mark string, after span) {
	at, mark := findFirst(s.String(), marks...)
	return s.upTo(at), mark, s.from(at + len(mark))
}

// findFirst returns the first of the marks in s and its index, or else no mark and the end of s.
func findFirst(s string, marks ...string) (at int, mark string) {
	var beginsMark [256]bool
	for _, mark := range marks {
		beginsMark[mark[0]] = true
	}
	for i := range len(s) {
		if !beginsMark[s[i]] {
			continue
		}
		for _, mark := range marks {
			if strings.HasPrefix(s[i:], mark) {
				return i, mark
			}
		}
	}
	return len(s), ""
}

// A row is the spans that draw one row: a line, a string, or a character each.
type row []span

func (r row) String() string {
	var whole strings.Builder
	for _, s := range r {
		whole.WriteString(s.String())
	}
	return whole.String()
}

func (r row) isEmpty() bool { return r[0].isEmpty() }

// isBare reports whether the row begins its line, with no quote or fence before it.
func (r row) isBare() bool { return r[0].start == 0 }

// symbols returns the character of each cell.
func (r row) symbols() []rune {
	symbols := slices.DeleteFunc([]rune(r.String()), isInvisible)
	for i, symbol := range symbols {
		symbols[i] = text.Narrow(symbol)
	}
	return symbols
}

// placeOf returns where in the file a column was drawn, or the end of a row that is short of it.
func (r row) placeOf(col int) span {
	for _, s := range r {
		for i, symbol := range s.String() {
			if isInvisible(symbol) {
				continue
			}
			if col == 0 {
				return s.from(i)
			}
			col--
		}
	}
	last := r[len(r)-1]
	return last.from(len(last.String()))
}

// isInvisible is true of what takes up no room, and comes with a paste from the web.
func isInvisible(r rune) bool { return r == '\u200B' || r == '\u2060' || r == '\uFEFF' }
func isSpace(r rune) bool     { return unicode.IsSpace(r) || isInvisible(r) }

// fold gives the plain lower-case form of some text, however it was typed.
func fold(s string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(text.Narrow(r)) }, s)
}

// hasOnly reports whether s has no characters but these.
func hasOnly(s, characters string) bool { return strings.Trim(s, characters) == "" }

// all reports whether every item passes a test.
func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}
