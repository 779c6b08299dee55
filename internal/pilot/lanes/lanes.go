package lanes

import (
	"slices"

	"snake/internal/grid"
)

// A way is a move out of a cell. Every row and column is a one-way lane, and
// they alternate, so a cell has two ways out and two ways in:
//
//	exits of each cell    blocks     gaps
//	 >   >v  >   v        A A B B    o o o o
//	 ^   <v  <^  <v       A A B B    o p p o
//	 >^  >v  >^  v        C C D D    o p p o
//	 ^   <   <^  <        C C D D    o o o o
type way int

const (
	cross  way = iota // Into the next block, staying in the same gap.
	circle            // Into the next gap, staying in the same block.
)

var ways = [...]way{cross, circle}

func (w way) other() way { return cross + circle - w }

// A zone numbers a block or a gap, from 1. A gap is the cells round a corner
// where four blocks meet, like p above, or round a whole piece of wall, like o.
type zone int32

// A junction holds the lanes that meet at one cell.
type junction struct {
	exits, entries [2]grid.Point // By way. Together they are the four neighbours.
	zones          [2]zone       // The zone that each way enters to get here.
}

// lanes is the road map of a room.
type lanes struct {
	at           []junction // By Point, with one more at the end for wall.
	wall         grid.Point // Stands for every cell outside the room.
	cells, zones int
	corner       *corner // Nil if every cell is on a lane.
}

// layLanes lays lanes in the direction that the snake is going. It reports
// false unless the food cells are whole and half blocks, all in one piece.
func layLanes(game grid.View, snake grid.SnakeView) (lanes, bool) {
	r := findRoom(game)
	if snake.Length > 1 {
		neck := snake.Part(1)
		exits := r.exits(r.RowCol(neck))
		r.mirrored = !slices.Contains(exits[:], snake.Head())
	}
	l := lanes{at: make([]junction, r.wall+1), wall: r.wall, cells: game.Area()}
	var left []grid.Point // Cells with no mate.
	for row, col := range r.cells {
		p := r.Point(row, col)
		down, right := r.inwards(row, col)
		inRow, inCol := r.mates(row, col)
		isWhole := inRow != l.wall && inCol != l.wall
		if r.Cells[p].IsAvoided() || isWhole != (r.point(row+down, col+right) != l.wall) {
			return l, false
		}
		l.at[p].exits, l.at[p].entries[cross] = r.exits(row, col), l.wall
		l.at[l.at[p].exits[circle]].entries[circle] = p
		if inRow == l.wall && inCol == l.wall {
			left = append(left, p)
		}
	}
	crossings := 0
	for row, col := range r.cells {
		// Crossings come in pairs, one each way, so the end of a half block has none.
		p := r.Point(row, col)
		exits := &l.at[p].exits
		if back := l.at[exits[cross]].entries[circle]; exits[cross] != l.wall && l.at[back].exits[cross] == exits[circle] {
			l.at[exits[cross]].entries[cross] = p
			crossings++
		} else {
			exits[cross] = l.wall
		}
	}
	for row, col := range r.cells {
		for _, w := range ways {
			if p := r.Point(row, col); l.at[p].exits[circle] != l.wall {
				l.numberZone(p, w)
			}
		}
	}
	l.cells -= len(left)
	if len(left) > 1 || len(left) == 1 && (len(game.Foods()) > 1 || !l.findCorner(r.Map, left[0])) {
		return l, false
	}
	// Euler's formula for one connected drawing: vertices + faces = edges + 2.
	return l, l.zones == crossings/2+2
}

// isBump reports whether p is in half a block, or in none.
func (l *lanes) isBump(p grid.Point) bool {
	mate := l.at[p].exits[circle]
	return mate == l.wall || l.at[mate].exits[circle] == p
}

// numberZone numbers the zone through p that way w enters, unless that is done.
func (l *lanes) numberZone(p grid.Point, w way) {
	if l.at[p].zones[w] != 0 {
		return
	}
	l.zones++
	for l.at[p].zones[w] == 0 {
		j := &l.at[p]
		j.zones[w] = zone(l.zones)
		p = j.exits[circle]
		if w == circle && j.exits[cross] != l.wall {
			p = j.exits[cross]
		}
	}
}
