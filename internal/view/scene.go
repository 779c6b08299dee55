package view

import (
	"cmp"

	"github.com/mattn/go-runewidth"

	"snake/internal/grid"
	"snake/internal/text"
)

// textRows is what the status line and the footer need.
const textRows = 2

// A Scene is all that one frame shows. Words stand around the board, never on it.
type Scene struct {
	Game    grid.View
	Theme   *Theme // Nil for one that suits the map and the terminal.
	Unicode bool
	Path    []grid.Point
	Blink   bool // Show only the walls and the crash.

	Title   string
	Carried int   // Score from earlier levels.
	Best    int   // Below 0 where no record is kept.
	Puzzle  bool  // Then Best counts moves.
	Par     int   // 0 if it is not known.
	Wins    []int // By player, the rounds won.
	Note    string

	Message Line
	Aside   Line // Wrapped above the message, at the cost of the board if need be.
	Hint    string
	Panel   []Line // Beside the board, or else below it, or else cut short.
	Notice  []Line // In the panel's place, or else in the board's.
}

type Line struct {
	Style Style
	Text  string
}

func widest(lines []Line) int {
	width := 0
	for _, line := range lines {
		width = max(width, runewidth.StringWidth(line.Text))
	}
	return width
}

// Scene draws the status line, the board, and the footer.
func (f *Frame) Scene(s *Scene) {
	const gap, leastPanel = 2, 12
	m, w := s.Game.Map(), &f.window
	if s.Theme == nil {
		s.Theme = f.fitting(s)
	}
	aside := text.Wrap(s.Aside.Text, f.cols)
	rows, cols := f.rows-textRows-min(len(aside), f.rows/2), f.cols/s.Theme.width
	if rows < min(3, m.Rows) || cols < min(5, m.Cols) {
		f.Text(Plain, "Too small")
		return
	}
	w.follow(m, s.Game.Snake(0).Head(), rows, cols)
	panel, indent := s.Panel, w.cols*s.Theme.width+gap
	if s.Notice != nil {
		panel = s.Notice
	}
	var beside, below []Line
	switch {
	case len(panel) <= rows && indent+widest(panel) <= f.cols:
		beside = panel
	case w.rows+len(panel) <= rows && (s.Notice == nil || widest(panel) <= f.cols):
		below = panel
	case s.Notice != nil:
		f.page(panel)
		return
	case indent+leastPanel <= f.cols:
		beside = panel[:min(len(panel), rows)]
	}

	f.status(s)
	f.markBoard(s)
	for i := range max(w.rows, len(beside)) {
		f.Newline()
		if i < w.rows {
			f.boardRow(i)
		}
		if i < len(beside) {
			f.Tab(indent)
			f.Text(beside[i].Style, beside[i].Text)
		}
	}
	for _, line := range below {
		f.Newline()
		f.Text(line.Style, line.Text)
	}
	for _, line := range aside {
		f.Newline()
		f.Text(s.Aside.Style, line)
	}
	f.Newline()
	if !w.showsAll() && s.Game.Result().Ending == grid.Playing {
		f.foodCompass(s.Game)
	}
	f.footer(s.Message, s.Hint)
}

// page draws lines of text alone, and wraps those that are too long.
func (f *Frame) page(lines []Line) {
	for _, line := range lines {
		for _, part := range text.Wrap(cmp.Or(line.Text, " "), f.cols) {
			f.Text(line.Style, part)
			f.Newline()
		}
	}
}

// footer gives the hint a line of its own where there is one to spare.
func (f *Frame) footer(message Line, hint string) {
	f.Text(message.Style, message.Text)
	if f.row+1 < f.rows {
		f.Newline()
	} else if message.Text != "" {
		f.Tab(f.col + 2)
	}
	f.Text(Faint, hint)
}
