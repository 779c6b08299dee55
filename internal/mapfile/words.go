package mapfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"snake/internal/text"
)

// trimWords takes a title and its underline off the top of a paragraph, and notes
// off the bottom. Words between rows are a fault if there is a head, and else a banner.
func trimWords(paragraph []row) (rows []row, above, below bool) {
	var lines []string
	for _, r := range paragraph {
		lines = append(lines, strings.TrimRightFunc(r.String(), isSpace))
	}
	isNote := func(i, towards int) bool {
		return isWords(lines[i]) && (towards < 0 || towards == len(lines) || !fitsBeside(lines[i], lines[towards]))
	}
	top, end := 0, len(lines)
	for top < end && (isNote(top, top+1) || top > 0 && len(paragraph[top]) == 1 && paragraph[top][0].start == 0 && isUnderline(lines[top-1:])) {
		top++
	}
	for top < end && isNote(end-1, end-2) {
		end--
	}
	isDivider := end-top == 1 && strings.ContainsRune("-=_~", ruleOf(lines[top]))
	if isDivider || !hasHead(paragraph[top:end]) && slices.ContainsFunc(lines[top:end], isWords) && !strings.Contains(lines[top], "\uFFFD") {
		return nil, true, true
	}
	return paragraph[top:end], top > 0, end < len(lines)
}

// isUnderline reports whether the second line belongs to the first, and is not the top wall of the third.
func isUnderline(lines []string) bool {
	mark := ruleOf(lines[1])
	if !isWords(lines[0]) || !strings.ContainsRune("*#-=_~^+─═", mark) {
		return false
	}
	if len(lines) == 2 || wallFamily(mark) == 0 || isWords(lines[2]) && !fitsBeside(lines[2], lines[1]) {
		return true
	}
	below := wallFamily(firstRune(lines[2]))
	return below != 0 && below != wallFamily(mark) || widthOf(lines[1]) == widthOf(lines[0]) && len(lines[1]) != len(lines[2]) && lines[1][0] != ' '
}

// ruleOf returns the one character that a line repeats, or 0.
func ruleOf(line string) rune {
	if widthOf(line) < 2 || strings.Trim(strings.TrimSpace(line), string(firstRune(line))) != "" {
		return 0
	}
	return firstRune(line)
}

// fitsBeside reports whether a line with words in it has the shape of the row next to it.
func fitsBeside(line, row string) bool {
	last, _ := utf8.DecodeLastRuneInString(line)
	letters, marks := countMarks(line)
	isWalled := wallFamily(firstRune(line)) != 0 && wallFamily(last) != 0
	return widthOf(line) == widthOf(row) && !isWords(row) && (isWalled || marks >= max(2, letters) || letters == 0 && strings.ContainsAny(line, "KLv!"))
}

// isWords tells a title, a note or code from a row with a typo in it.
func isWords(line string) bool {
	letters, marks := countMarks(line)
	if strings.Contains(line, "  ") && strings.Trim(line, " 123456789hxvV!KLkl") == "" && !slices.ContainsFunc(strings.Fields(line), isNumber) {
		return false // Portals among blanks, and not the number of a level.
	}
	if letters == 0 && !strings.ContainsAny(line, ";=(){}") || ruleOf(line) == '=' {
		return marks == 0 && (ruleOf(line) == 0 || unicode.IsDigit(ruleOf(line))) && strings.Trim(line, " hxvV!@KLkl") != ""
	}
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !isLetter(r) || unicode.IsDigit(r) }) {
		strange, _ := countMarks(word)
		word = fold(word)
		switch isSnake := strings.Contains(word, "xx") || strings.Contains(word, "xh") || strings.Contains(word, "hx"); {
		case strange > 0 && ruleOf(word) != 0 && word[0] < utf8.RuneSelf:
			marks += strange // Walls drawn with a letter.
		case strange > 0 && !isSnake && widthOf(word) > 1:
			return true
		}
	}
	return letters > marks || strings.ContainsAny(line, ";=(){}")
}

func isNumber(word string) bool { return len(word) > 1 && strings.Trim(word, "123456789") == "" }

// countMarks counts the letters and digits that draw nothing, and the symbols that are no part of words.
func countMarks(line string) (letters, marks int) {
	for _, r := range line {
		switch _, isSymbol := cellFor(r); {
		case isSpace(r) || strings.ContainsRune("hxvV!KLkl123456789", text.Narrow(r)):
		case isSymbol:
			marks++
		case isLetter(r):
			letters++
		}
	}
	return letters, marks
}

// isLetter includes bytes that are not UTF-8, which are most likely words in another encoding.
func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == utf8.RuneError }

// These two pass over the space round a line.
func widthOf(line string) int { return utf8.RuneCountInString(strings.TrimFunc(line, isSpace)) }
func firstRune(line string) rune {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(line, isSpace))
	return r
}
