package mapfile

import (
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

func (s span) firstRune() rune {
	r, _ := utf8.DecodeRuneInString(s.String())
	return r
}

// from returns what is left after some bytes.
func (s span) from(bytes int) span {
	s.start += bytes
	return s
}

func (s span) trim() span {
	s.start = s.end - len(strings.TrimLeftFunc(s.String(), isSpace))
	s.end = s.start + len(strings.TrimRightFunc(s.String(), isSpace))
	return s
}

// cutAny cuts at the first of the marks, or else at the end.
func (s span) cutAny(marks []string) (before, after span, found bool) {
	for i := s.start; i < s.end; i++ {
		for _, mark := range marks {
			if s.line[i] == mark[0] && strings.HasPrefix(s.line[i:s.end], mark) {
				return span{s.number, s.line, s.start, i}, s.from(i - s.start + len(mark)), true
			}
		}
	}
	return s, s.from(s.end - s.start), false
}

// A row is the spans that draw one row: a line, a string, or a character each.
type row []span

func (r row) String() string {
	var all strings.Builder
	for _, s := range r {
		all.WriteString(s.String())
	}
	return all.String()
}

// characters yields each with its place, but for what a paste from the web brings and takes up no room.
func (r row) characters(yield func(span, rune) bool) {
	for _, s := range r {
		for i, c := range s.String() {
			if !isInvisible(c) && !yield(s.from(i), c) {
				return
			}
		}
	}
}

func isInvisible(r rune) bool { return r == '\u200B' || r == '\u2060' || r == '\uFEFF' }
func isSpace(r rune) bool     { return unicode.IsSpace(r) || isInvisible(r) }

// fold gives the plain lower-case form of some text, however it was typed.
func fold(s string) string {
	return strings.Map(func(r rune) rune { return unicode.ToLower(text.Narrow(r)) }, s)
}
