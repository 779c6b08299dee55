package view

import (
	"strings"

	"github.com/mattn/go-runewidth"

	"snake/internal/grid"
	"snake/internal/text"
)

// A Scene is all that one frame shows of a game.
type Scene struct {
	Game   grid.View
	Theme  *Theme // Nil for one that suits the map and the window.
	Plain  bool   // The theme that suits this map is the array's own bytes.
	Path   []grid.Point
	Blink  bool           // Show only the walls and the crash.
	Follow [2]grid.Player // On a map that scrolls, each of two has a window.

	Title   string
	Carried int   // Score from earlier levels.
	Best    int   // Below 0 where no record is kept.
	Puzzle  bool  // Then Best counts moves.
	Par     int   // 0 if it is not known.
	Wins    []int // By player, the rounds won.
	Note    string
	Remarks []string // A bot's stderr, shown beside the board.

	Aside   Line // Wrapped above the message. With no room, the board gives way.
	Message Line
	Hint    string // Parts two spaces apart.
}

type Line struct {
	Style Style
	Text  string
	Cell  grid.Cell // If not 0, its look stands before the text.
}

// fit picks the theme, unless there is one, and the largest scale at which the whole board fits.
func (f *Frame) fit(s *Scene, cols, rows int) (scale int) {
	const largest = 4
	m := s.Game.Map()
	if s.Theme == nil {
		s.Theme = &Blocks
		if s.Plain || m.Cols*Blocks.width > cols {
			s.Theme = &ASCII
		}
	}
	f.palette.load(s.Theme, f.Colour)
	if !s.Theme.scales {
		return 1
	}
	return max(1, min(largest, cols/(2*m.Cols), rows/m.Rows))
}

// Scene draws the status line, the board and the footer, in the middle of the window.
func (f *Frame) Scene(s *Scene) {
	const narrowCols, remarkCols = 64, 28
	const roomyRows, gap = 4, 2 // The status line, an aside, the message and the hint.
	m := s.Game.Map()
	boardCols := f.cols
	if s.Remarks != nil {
		boardCols -= min(remarkCols, f.cols/2)
	}
	scale := f.fit(s, boardCols, f.rows-roomyRows)
	if f.cols < narrowCols && m.Rows > f.rows-roomyRows && s.Aside.Text == "" {
		s.Aside, s.Message = s.Message, Line{} // On one line, it would crowd out the keys.
	}
	cellCols, aside := s.Theme.width*scale, text.Wrap(s.Aside.Text, f.cols)
	rows, cols := f.rows-2, boardCols/cellCols
	isTight := m.Rows == f.rows-1 // Then the status line and the footer take turns.
	if isTight {
		rows++
	}
	if m.Rows > rows-len(aside) {
		rows -= min(len(aside), rows/2)
	}
	windows := f.windows[:1]
	if s.Follow[0] != s.Follow[1] && (m.Rows > rows || m.Cols > cols) {
		windows, cols = f.windows[:2], (boardCols-gap)/2/cellCols
	}
	if rows < min(3, m.Rows) || cols < min(5, m.Cols) {
		f.Text(Plain, "Too small")
		return
	}
	for i := range windows {
		windows[i].follow(m, s.Game.Snake(s.Follow[i]).Head(), rows, cols)
		f.markBoard(&windows[i], s)
	}

	lines, width := windows[0].rows*scale, windows[0].cols*cellCols
	for range (f.rows - lines - roomyRows + 1) / 2 {
		f.Newline()
	}
	if isTight && s.Message.Text != "" {
		f.centre(func() { f.footer(s.Message, s.Hint) })
	} else {
		f.centre(func() { f.status(s) })
	}
	remarks := wrapRemarks(s.Remarks, f.cols-(boardCols+len(windows)*(width+gap)+gap)/2)
	footerRows := min(1, f.rows-1-lines)
	for line := range min(lines, f.rows-1-f.row-footerRows-len(aside)) {
		f.Newline()
		for i := range windows {
			f.Tab((boardCols-len(windows)*(width+gap)+gap)/2 + i*(width+gap))
			f.boardLine(&windows[i], line, scale)
		}
		if line < len(remarks) {
			f.Tab(f.col + gap)
			f.Text(remarks[line].Style, remarks[line].Text)
		}
	}
	for _, line := range aside {
		f.Newline()
		f.centre(func() { f.Text(s.Aside.Style, line) })
	}
	f.Newline()
	if f.row+1 < f.rows {
		f.centre(func() { f.messageOrFood(s, windows) })
		f.Newline()
		f.centre(func() { f.footer(Line{}, s.Hint) })
	} else if !isTight {
		f.centre(func() {
			f.messageOrFood(s, windows)
			f.footer(Line{}, s.Hint)
		})
	}
}

func wrapRemarks(remarks []string, cols int) (lines []Line) {
	style := Faint // For the heading.
	for _, remark := range remarks {
		for _, part := range text.Wrap(remark, cols) {
			lines = append(lines, Line{Style: style, Text: part})
		}
		style = Plain
	}
	return lines
}

func (f *Frame) messageOrFood(s *Scene, windows []window) {
	f.Text(s.Message.Style, s.Message.Text)
	for i := range windows {
		if s.Game.Result().Ending == grid.Playing && s.Aside.Text == "" && !windows[i].showsAll() {
			f.wayToFood(s.Game, &windows[i], s.Follow[i])
		}
	}
}

// footer writes the message, then as many parts of the hint as fit, and its last two first of all.
func (f *Frame) footer(message Line, hint string) {
	f.Text(message.Style, message.Text)
	f.space()
	kept := max(0, strings.LastIndex(hint[:max(0, strings.LastIndex(hint, "  "))], "  "))
	first, last := hint[:kept], hint[kept:]
	for first != "" && f.col+runewidth.StringWidth(first)+len(last) > f.cols {
		first = first[:max(0, strings.LastIndex(first, "  "))]
	}
	if first == "" {
		last = strings.TrimLeft(last, " ")
	}
	if f.col+len(last) <= f.cols {
		f.Text(Faint, first)
		f.Text(Faint, last)
	}
}
