package mapfile

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// doubleQuotes include those of word processors and input methods. Any of them closes any other.
var (
	doubleQuotes = []string{`"`, "“", "”", "＂"}
	quotes       = append([]string{"'"}, doubleQuotes...)
)

// quotedRows returns the rows in a line's strings and lists of characters,
// and false if it has none, or only words in them.
func quotedRows(line span) (rows []row, ok bool) {
	for range MaxSide + 1 { // That is enough to show that a drawing is too tall.
		at, quote := findFirst(line.String(), quotes...)
		if quote == "" {
			break
		}
		line = line.from(at)
		if characters, rest := cutCharacters(line); len(characters) > 1 {
			rows = append(rows, characters)
			line = rest
		} else {
			content, rest := cutString(quote, line.from(len(quote)))
			rows = append(rows, stringRows(content)...)
			line = rest
		}
	}
	isDrawn := func(r row) bool { return strings.Contains(r.String(), "*") || !isWords(r.String()) }
	if !slices.ContainsFunc(rows, isDrawn) {
		return nil, false
	}
	return slices.DeleteFunc(rows, row.isEmpty), true
}

// cutCharacters reads a list such as '*', ' ', 'H' from the start of s.
func cutCharacters(s span) (characters row, rest span) {
	for s.firstRune() == '\'' || s.firstRune() == '"' {
		character, quote, after := s.from(1).cut(s.upTo(1).String())
		if quote == "" || utf8.RuneCountInString(character.String()) != 1 {
			break
		}
		characters = append(characters, character)
		s = after.skip(" \t,")
	}
	return characters, s
}

// cutString reads the string that a quote has opened. Its content is empty if it cannot be a row.
func cutString(quote string, s span) (content, rest span) {
	closers := doubleQuotes
	if quote == "'" {
		closers = []string{quote}
	}
	content, closer, rest := s.cut(closers...)
	switch {
	case quote == "'" && closer == "": // An apostrophe.
		return span{}, s
	case rest.skip(" \t").firstRune() == ':': // A key in JSON.
		return span{}, rest
	}
	return content, rest
}

// stringRows parts a string at the line ends that are written in it. A lone character is no row.
func stringRows(content span) (rows []row) {
	if utf8.RuneCountInString(content.String()) == 1 {
		return nil
	}
	for !content.isEmpty() {
		part, _, rest := content.cut(`\n\0`, `\r\n`, `\n`, `\0`)
		rows = append(rows, row{part})
		content = rest
	}
	return rows
}
