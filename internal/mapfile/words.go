package mapfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text"
)

// These symbols turn up in words too, so they do not show that a line is a row.
const (
	wordSymbols = "hxvVKLkl!"
	portals     = "123456789"
)

// isWords tells a title, a note or code from a row with a typo in it.
func isWords(line string) bool {
	rule := ruleOf(line)
	if rule == '=' || isPortalRow(line) {
		return false
	}
	if strings.ContainsAny(line, ";=(){}") {
		return true
	}
	letters, symbols := countCharacters(line)
	if letters == 0 { // It may still be a title, such as "12".
		mayBeWall := rule != 0 && !unicode.IsDigit(rule)
		return symbols == 0 && !mayBeWall && !hasOnly(line, wordSymbols+" @")
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !isLetter(r) || unicode.IsDigit(r) }) {
		strange, _ := countCharacters(word)
		word = fold(word)
		switch {
		case strange == 0:
		case ruleOf(word) != 0 && isASCII(word): // Walls drawn with a letter.
			symbols += strange
		case widthOf(word) > 1 && !hasSnake(word):
			return true
		}
	}
	return letters > symbols
}

// isPortalRow tells portals among blanks from the number of a level.
func isPortalRow(line string) bool {
	isNumber := func(word string) bool { return len(word) > 1 && hasOnly(word, portals) }
	return strings.Contains(line, "  ") && hasOnly(line, portals+wordSymbols+" ") &&
		!slices.ContainsFunc(strings.Fields(line), isNumber)
}

func hasSnake(word string) bool {
	return strings.Contains(word, "xx") || strings.Contains(word, "xh") || strings.Contains(word, "hx")
}

// countCharacters counts the letters and digits that draw nothing, and the symbols that are no part of words.
func countCharacters(line string) (letters, symbols int) {
	for _, r := range line {
		if isSpace(r) || strings.ContainsRune(wordSymbols+portals, text.Narrow(r)) {
			continue
		}
		if _, isSymbol := cellFor(r); isSymbol {
			symbols++
		} else if isLetter(r) {
			letters++
		}
	}
	return letters, symbols
}

// trimWords takes a title and its underline off the top of a paragraph, and notes
// off the bottom. It returns the rows that are left, and at which ends it found words.
func trimWords(paragraph []row) (rows []row, above, below bool) {
	var lines []string
	for _, r := range paragraph {
		lines = append(lines, strings.TrimRightFunc(r.String(), isSpace))
	}
	line := func(i int) string {
		if i < 0 || i == len(lines) {
			return ""
		}
		return lines[i]
	}
	top, end := 0, len(lines)
	for ; top < end; top++ {
		underlines := paragraph[top].isBare() && isUnderline(line(top-1), line(top), lines[top+1:])
		if !underlines && !isNote(line(top), line(top+1)) {
			break
		}
	}
	for top < end && isNote(line(end-1), line(end-2)) {
		end--
	}
	rows = paragraph[top:end]
	if !hasHead(rows) && isOrnament(lines[top:end]) {
		rows = nil
	}
	return rows, top > 0, end < len(lines)
}

// isOrnament is true of a line that parts a text, and of a banner: words in a frame.
func isOrnament(lines []string) bool {
	if len(lines) == 1 && strings.ContainsRune("-=_~", ruleOf(lines[0])) {
		return true
	}
	// Bytes that are not UTF-8 pass for words, but at the top they may be walls in another encoding.
	return slices.ContainsFunc(lines, isWords) && !strings.ContainsRune(lines[0], utf8.RuneError)
}

// isNote reports whether a line is words, and has not the shape of a row that stands beside it.
func isNote(line, beside string) bool {
	if !isWords(line) {
		return false
	}
	if widthOf(line) != widthOf(beside) || isWords(beside) {
		return true
	}
	last, _ := utf8.DecodeLastRuneInString(line)
	letters, symbols := countCharacters(line)
	isWalled := isWall(firstRune(line)) && isWall(last)
	isMostlySymbols := symbols >= max(2, letters)
	isOnlySymbols := letters == 0 && strings.ContainsAny(line, "KLv!")
	return !isWalled && !isMostlySymbols && !isOnlySymbols
}

// isUnderline reports whether a line belongs to the title, and is not the top wall of the lines below.
func isUnderline(title, line string, below []string) bool {
	mark := ruleOf(line)
	if !strings.ContainsRune("*#-=_~^+─═", mark) || !isWords(title) {
		return false
	}
	if !isWall(mark) || len(below) == 0 || isNote(below[0], line) {
		return true
	}
	next := firstRune(below[0])
	isOtherStyle := isWall(next) && styleOf(next) != styleOf(mark)
	fitsOnlyTitle := widthOf(line) == widthOf(title) && len(line) != len(below[0]) && line[0] != ' '
	return isOtherStyle || fitsOnlyTitle
}

// ruleOf returns the one character that a line repeats, or 0.
func ruleOf(line string) rune {
	first := firstRune(line)
	if !hasOnly(strings.TrimSpace(line), string(first)) || widthOf(line) < 2 {
		return 0
	}
	return first
}

// isLetter includes bytes that are not UTF-8, which are most likely words in another encoding.
func isLetter(r rune) bool     { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == utf8.RuneError }
func isASCII(word string) bool { return word[0] < utf8.RuneSelf }

// These two pass over the space round a line.
func widthOf(line string) int { return utf8.RuneCountInString(strings.TrimFunc(line, isSpace)) }
func firstRune(line string) rune {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(line, isSpace))
	return r
}
