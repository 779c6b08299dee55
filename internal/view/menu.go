package view

import "github.com/mattn/go-runewidth"

// Menu draws a list with one item picked, and beside it the scene's board.
func (f *Frame) Menu(s *Scene, items []Line, picked int) {
	const previewCols, previewRows = 64, 22 // The room that boards get does not depend on which is shown.
	const longestList = 15
	hasAbout := f.rows > min(len(items)+2, longestList)
	footerRows := 1
	if hasAbout {
		footerRows++
	}
	listCols := min(widest(items)+len(pointer), f.cols)
	cols := min(f.cols-listCols-gap, max(previewCols, f.cols/2))
	rows := min(f.rows-footerRows, max(previewRows, f.rows/2))
	left := max(0, (f.cols-listCols-gap-max(cols, 0))/2)

	w := &f.windows[0]
	scale, boardLines := f.preview(s, cols, rows)
	boardTop := (rows - boardLines) / 2
	boardLeft := left + listCols + gap + (cols-w.cols*s.Theme.width*scale)/2

	shown := min(len(items), max(1, rows-1))
	first := max(0, min(picked-shown/2, len(items)-shown))
	listTop := 1 + (rows-1-shown)/2

	f.skipLines((f.rows - rows - footerRows) / 2)
	for line := range rows {
		f.Tab(left)
		if i := line - listTop; i == -1 {
			f.Text(Good, runewidth.Truncate(s.Title, listCols+gap, ""))
		} else if i >= 0 && i < shown {
			f.item(items[first+i], first+i == picked, listCols)
		}
		if i := line - boardTop; i >= 0 && i < boardLines {
			f.Tab(boardLeft)
			f.boardLine(w, i, scale)
		}
		f.Newline()
	}
	if hasAbout {
		f.centre(func() { f.write(s.Message) })
		f.Newline()
	}
	f.centre(func() { f.hint(s.Hint) })
}

// preview fills the first window with the board. With too little room it has no lines.
func (f *Frame) preview(s *Scene, cols, rows int) (scale, lines int) {
	m, w := s.Game.Map(), &f.windows[0]
	scale = f.fit(s, cols, rows)
	if cols/s.Theme.width < min(8, m.Cols) || rows < 3 {
		return scale, 0
	}
	w.follow(m, s.Game.Snake(0).Head(), rows, cols/s.Theme.width)
	f.markBoard(w, s)
	return scale, w.rows * scale
}

const pointer = "> "

func (f *Frame) item(item Line, isPicked bool, cols int) {
	if isPicked {
		f.Text(marked, runewidth.FillRight(pointer+item.Text, cols))
	} else {
		f.Tab(f.col + len(pointer))
		f.write(item)
	}
}
