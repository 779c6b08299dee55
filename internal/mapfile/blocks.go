package mapfile

import "strings"

// findBlocks gathers lines into paragraphs, and the rows of those into blocks.
// A block goes on over empty lines. Words, a fence or the end of a list end it.
func findBlocks(lines []span) []*block {
	var f blockFinder
	for _, line := range lines {
		if line.isEmpty() {
			f.endParagraph()
			f.gap = append(f.gap, row{line})
		} else if !isSetting(line) {
			f.addLine(line)
		}
	}
	f.endParagraph()
	return f.blocks
}

type blockFinder struct {
	blocks    []*block
	growing   *block // The last of them, until it is ended.
	gap       []row  // The empty lines since the last paragraph.
	paragraph []row  // What has been read since the gap, words and all.
	inList    bool   // The paragraph has quoted rows.
	inFence   bool
}

// fences open and close text of several lines, in Markdown and in programs.
var fences = []string{"```", `"""\`, `"""`, "'''", "`"}

func (f *blockFinder) addLine(line span) {
	for !line.isEmpty() {
		part, fence, rest := line.cut(fences...)
		f.addPart(part)
		if fence != "" {
			f.endBlock()
			f.inFence = !f.inFence
		}
		line = rest
	}
}

// addPart takes a part of a line that has no fence in it.
func (f *blockFinder) addPart(part span) {
	content := part.trim().String()
	if content == "" {
		return
	}
	rows, isQuoted := quotedRows(part)
	switch {
	case isQuoted:
		f.paragraph = append(f.paragraph, rows...)
		f.inList = true
	case f.inList && mayStandInList(content):
		return
	default:
		f.paragraph = append(f.paragraph, row{part})
	}
	if f.inList && (closesList(content) || !isQuoted && isWords(part.String())) {
		f.endBlock()
	}
}

// mayStandInList is true of lone brackets, and of Python's comments.
func mayStandInList(code string) bool {
	return hasOnly(code, "{}[](),") || strings.HasPrefix(code, "#") && isWords(code)
}

func closesList(code string) bool {
	return strings.Count(code, "}")+strings.Count(code, "]") > strings.Count(code, "{")+strings.Count(code, "[")
}

func (f *blockFinder) endBlock() {
	f.endParagraph()
	f.growing = nil
}

// endParagraph adds the paragraph's rows to the growing block, or begins a new one with them.
func (f *blockFinder) endParagraph() {
	isList := f.inList
	f.inList = false
	if len(f.paragraph) == 0 {
		return
	}
	rows, wordsAbove, wordsBelow := trimWords(f.paragraph)
	switch {
	case len(rows) == 0:
		f.growing = nil
	case f.growing != nil && !wordsAbove:
		if !isList { // Between bare rows, an empty line is a row too.
			f.growing.rows = append(f.growing.rows, f.gap...)
		}
		f.growing.rows = append(f.growing.rows, rows...)
	case isList && len(rows) == 1:
		// Programs are full of lone strings.
	default:
		f.growing = &block{rows: rows, inCode: f.inFence || isList}
		f.blocks = append(f.blocks, f.growing)
	}
	if wordsBelow {
		f.growing = nil
	}
	f.paragraph = nil
	f.gap = nil
}
