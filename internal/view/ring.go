package view

import (
	"fmt"

	"snake/internal/grid"
)

// ringRows is what the ring takes with a heading and a gap above that. It can do without both.
const ringRows = 5

// ring draws slots of the first snake's ring. It turns whole pages, so a point
// stays where it was written, and one sees that only the two indices move.
func (f *Frame) ring(game grid.View, room int) {
	if room < ringRows-2 {
		return
	}
	const labelCols = 5
	m, snake := game.Map(), game.Snake(0)
	slotCols := max(len("^head "), len(fmt.Sprintf("%d,%d ", m.Rows-1, m.Cols-1)))
	perPage := (f.cols - labelCols - len("... ")) / slotCols
	slots := ringPage(snake, perPage)

	if room >= ringRows {
		f.Newline()
		f.Newline()
		f.Text(Strong, fmt.Sprintf("ring: tail = %d, head = %d", snake.TailSlot, snake.HeadSlot))
		f.Text(Faint, fmt.Sprintf("  %d slots; only the indices move", len(snake.Ring)))
	}
	line := func(label string, draw func(slot int)) {
		f.Newline()
		f.Text(Faint, label)
		col := labelCols
		for i, slot := range slots {
			if i > 0 && slot != (slots[i-1]+1)%len(snake.Ring) {
				f.Tab(col)
				f.Text(Faint, "..."[:min(3, len(label))])
				col += len("... ")
			}
			f.Tab(col)
			draw(slot)
			col += slotCols
		}
	}
	line("slot", func(slot int) { f.Number(Faint, slot, 0) })
	line("cell", func(slot int) {
		if fromTail := (slot - snake.TailSlot + len(snake.Ring)) % len(snake.Ring); fromTail < snake.Length {
			row, col := m.RowCol(snake.Ring[slot])
			f.Text(Good, fmt.Sprintf("%d,%d", row, col))
		} else {
			f.Text(Faint, "-")
		}
	})
	line("", func(slot int) {
		switch slot {
		case snake.HeadSlot:
			f.Text(Strong, "^head")
		case snake.TailSlot:
			f.Text(Strong, "^tail")
		}
	})
}

// ringPage picks n slots: the half page that holds the tail and the one that
// holds the head, or the next one if they are the same.
func ringPage(snake grid.SnakeView, n int) []int {
	size := len(snake.Ring)
	half := max(1, n/2)
	first, second := snake.TailSlot/half*half, snake.HeadSlot/half*half
	if first == second {
		second = first + half
	}
	var slots []int
	for _, start := range []int{first, second} {
		for slot := start; slot < min(start+half, size); slot++ {
			slots = append(slots, slot)
		}
	}
	return slots
}
