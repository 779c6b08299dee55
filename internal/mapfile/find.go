package mapfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A block is rows that stand together, with no words between them.
type block struct {
	rows   []row
	inCode bool // Round it is a program, or a report on one.
	nsnake bool
	rank   int // Several rows beat one, and then a head beats none.
}

func hasHead(rows []row) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return strings.ContainsAny(r.String(), "Hh@Ｈｈ") && !isWords(r.String()) })
}

func (b *block) touches(below *block) bool {
	return b.rows[len(b.rows)-1][0].number+1 == below.rows[0][0].number
}

// findDrawing returns nil after a fault.
func (p *parser) findDrawing(lines []span) *block {
	blocks := findBlocks(lines)
	first := span{number: 1}
	if i := slices.IndexFunc(lines, func(s span) bool { return s.end > 0 }); i >= 0 {
		first = lines[i]
	}
	switch {
	case len(p.faults.List) > 0:
	case strings.HasPrefix(first.String(), "snake replay "):
		p.faults.add(first, `this is a replay; watch it with "snake replay"`)
	case len(blocks) == 0 && strings.Contains(first.line, "\x00"):
		p.faults.add(first, notUTF8)
	case len(blocks) == 0:
		p.faults.add(first, `there is no drawing here; draw walls with *, blanks with spaces and a head with H, or start from "snake maps classic"`)
	}
	if len(p.faults.List) > 0 {
		return nil
	}
	for _, b := range blocks {
		b.rank = 2 * min(len(b.rows)-1, 1)
		if hasHead(b.rows) {
			b.rank++
		}
	}
	best := slices.MaxFunc(blocks, func(a, b *block) int { return a.rank - b.rank })
	drawing := fmt.Sprint(best.rows)
	for _, other := range blocks {
		switch {
		case other == best || best.rank%2 == 0:
		case other.rank == best.rank && (!best.inCode || fmt.Sprint(other.rows) != drawing):
			p.faults.add(other.rows[0][0], "a second map begins here; keep one in each file")
			return nil
		case !best.inCode && !other.inCode || other.touches(best) || best.touches(other):
			p.faults.add(other.rows[0][0], "these rows stand apart from the drawing; join them to it, or begin each with //")
			return nil
		}
	}
	return best
}

// fences open and close text of several lines, in Markdown and in programs.
var fences = []string{"```", `"""\`, `"""`, "'''", "`"}

// findBlocks goes paragraph by paragraph. Only empty lines may part the rows of a block.
func findBlocks(lines []span) (blocks []*block) {
	if rows := nsnakeRows(lines); len(rows) > 0 {
		return []*block{{rows: rows, inCode: true, nsnake: true}}
	}
	var paragraph, gap []row
	var open, fenced, quoted bool
	endParagraph := func(endsBlock bool) {
		rows, wordsAbove, wordsBelow := trimWords(paragraph)
		switch last := len(blocks) - 1; {
		case len(rows) > 0 && open && !wordsAbove && quoted:
			blocks[last].rows = append(blocks[last].rows, rows...)
		case len(rows) > 0 && open && !wordsAbove:
			blocks[last].rows = append(append(blocks[last].rows, gap...), rows...)
		case len(rows) > 1 || len(rows) == 1 && !quoted:
			blocks, open = append(blocks, &block{rows: rows, inCode: fenced || quoted}), true
		}
		if len(paragraph) > 0 {
			gap = nil
		}
		paragraph, quoted, open = nil, false, open && !wordsBelow && !endsBlock && (len(rows) > 0 || !wordsAbove)
	}
	for _, line := range slices.DeleteFunc(slices.Clone(lines), isSetting) {
		if line.end == 0 {
			endParagraph(false)
			gap = append(gap, row{line})
		}
		for rest, found := line, false; rest.start < rest.end; {
			line, rest, found = rest.cutAny(fences)
			if rows := quotedRows(line); rows != nil {
				paragraph, quoted = append(paragraph, rows...), true
			} else if code := line.trim().String(); quoted && (strings.Trim(code, "{}[](),") == "" || code[0] == '#' && isWords(code)) {
				continue // Brackets and Python's comments may stand between quoted rows.
			} else if code != "" {
				paragraph = append(paragraph, row{line})
			}
			if found || quoted && endsList(line.String()) {
				endParagraph(true)
			}
			fenced = fenced != found
		}
	}
	endParagraph(true)
	return blocks
}

// endsList reports whether a line among quoted rows is other code, or closes their brackets.
func endsList(line string) bool {
	count := func(marks string) int { return strings.Count(line, marks[:1]) + strings.Count(line, marks[1:]) }
	return count("}]") > count("{[") || isWords(line) && quotedRows(span{line: line, end: len(line)}) == nil
}

// literals finds strings, also in the curly quotes of word processors, and lists of characters.
var characters = regexp.MustCompile(`'[^']'|"[^"]"`)
var literals = regexp.MustCompile(`(?:(?:'[^']'|"[^"]")[\s,]*){2,}|["“”＂]([^"“”＂]*)(?:["“”＂]\s*:?|$)|'([^']*)'\s*:?`)

// quotedRows returns the rows in a line's strings, or nil if it has only words in them.
func quotedRows(line span) (rows []row) {
	if !strings.ContainsAny(line.String(), `"'“”＂`) {
		return nil
	}
	for _, at := range literals.FindAllStringSubmatchIndex(line.String(), MaxSide+1) {
		content := span{line.number, line.line, line.start + max(at[2], at[4]), line.start + max(at[3], at[5])}
		switch whole := line.from(at[0]); {
		case line.String()[at[1]-1] == ':': // A key in JSON.
		case content.start < line.start:
			rows = append(rows, nil)
			for _, c := range characters.FindAllStringIndex(line.String()[at[0]:at[1]], -1) {
				rows[len(rows)-1] = append(rows[len(rows)-1], span{line.number, line.line, whole.start + c[0] + 1, whole.start + c[1] - 1})
			}
		case utf8.RuneCountInString(content.String()) > 1:
			for content.start < content.end {
				var part span
				part, content, _ = content.cutAny([]string{`\n\0`, `\r\n`, `\n`, `\0`})
				rows = append(rows, row{part})
			}
		}
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return !isWords(r.String()) || strings.Contains(r.String(), "*") }) {
		return nil
	}
	return slices.DeleteFunc(rows, func(r row) bool { return r.String() == "" })
}

// nsnakeRows reads a level of the game nsnake, whose rows stand between "start" and "end".
func nsnakeRows(lines []span) (rows []row) {
	started, ended := false, false
	for _, line := range lines {
		word := line.trim().String()
		if started && !ended && (len(rows) > 0 || word != "") && !strings.EqualFold(word, "end") {
			rows = append(rows, row{line})
		}
		started, ended = started || strings.EqualFold(word, "start"), ended || started && strings.EqualFold(word, "end")
	}
	for len(rows) > 0 && rows[len(rows)-1].String() == "" {
		rows = rows[:len(rows)-1]
	}
	if !ended && !strings.Contains(fmt.Sprint(rows), "@") {
		return nil // "Start" is only a title.
	}
	return rows
}
