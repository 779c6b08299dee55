package view

import (
	"cmp"

	"github.com/mattn/go-runewidth"

	"snake/internal/text"
)

func widest(lines []Line) (width int) {
	for _, line := range lines {
		width = max(width, runewidth.StringWidth(line.Text))
	}
	return width
}

// Page draws lines of text alone, and wraps those that are too long. It returns
// how many it had room for.
func (f *Frame) Page(theme *Theme, lines []Line) (shown int) {
	const cellCols = 4
	f.palette.load(theme, f.Colour)
	left := max(0, (f.cols-widest(lines)-cellCols)/2)
	for range (f.rows - len(lines)) / 3 {
		f.Newline()
	}
	for i, line := range lines {
		indent := left
		if line.Cell != 0 {
			indent += cellCols
		}
		parts := text.Wrap(cmp.Or(line.Text, " "), f.cols-indent)
		if needed := len(parts) + min(1, len(lines)-1-i); i > 0 && f.row+needed > f.rows {
			f.Text(Faint, "Any key shows more")
			return i
		}
		if look := f.palette.looks[line.Cell]; line.Cell != 0 {
			f.Tab(left)
			f.glyph(look.style, look.glyph, theme.width)
		}
		for _, part := range parts {
			f.Tab(indent)
			f.Text(line.Style, part)
			f.Newline()
		}
	}
	return len(lines)
}

// Menu draws a list with one item picked, and beside it the scene's board.
func (f *Frame) Menu(s *Scene, items []Line, picked int) {
	const gap, roomyCols, roomyRows = 2, 64, 22 // The room that boards get does not depend on which is shown.
	listCols := min(widest(items)+2, f.cols)
	m, w := s.Game.Map(), &f.windows[0]
	footerRows := 1
	if f.rows > min(len(items)+2, 15) {
		footerRows = 2
	}
	cols, rows := min(f.cols-listCols-gap, max(roomyCols, f.cols/2)), min(f.rows-footerRows, max(roomyRows, f.rows/2))
	scale := f.fit(s, cols, rows)
	lines := 0
	if cols/s.Theme.width >= min(8, m.Cols) && rows >= 3 {
		w.follow(m, s.Game.Snake(0).Head(), rows, cols/s.Theme.width)
		f.markBoard(w, s)
		lines = w.rows * scale
	}
	left, shown := max(0, (f.cols-listCols-gap-max(cols, 0))/2), min(len(items), max(1, rows-1))
	first := max(0, min(picked-shown/2, len(items)-shown))
	for range (f.rows - rows - footerRows) / 2 {
		f.Newline()
	}
	for line := range rows {
		f.Tab(left)
		switch i := line - 1 - (rows-1-shown)/2; {
		case i == -1:
			f.Text(Good, runewidth.Truncate(s.Title, listCols+gap, ""))
		case i == picked-first:
			f.Text(marked, "> ")
			f.Text(marked, runewidth.FillRight(items[picked].Text, listCols-2))
		case i >= 0 && i < shown:
			f.Tab(left + 2)
			f.Text(items[first+i].Style, items[first+i].Text)
		}
		if i := line - (rows-lines)/2; i >= 0 && i < lines {
			f.Tab(left + listCols + gap + (cols-w.cols*s.Theme.width*scale)/2)
			f.boardLine(w, i, scale)
		}
		f.Newline()
	}
	if footerRows == 2 {
		f.centre(func() { f.Text(s.Message.Style, s.Message.Text) })
		f.Newline()
	}
	f.centre(func() { f.footer(Line{}, s.Hint) })
}
