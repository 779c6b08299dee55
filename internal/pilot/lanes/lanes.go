package lanes

import "snake/internal/grid"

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
	r := findRoom(game, snake)
	if !r.isBlocks() {
		return lanes{}, false
	}
	l := lanes{at: make([]junction, r.wall+1), wall: r.wall}
	alone := l.layCircles(&r)
	crossings := l.layCrossings(&r)
	for p := range r.cells {
		for _, w := range ways {
			l.numberZone(p, w)
		}
	}
	l.cells = game.Area() - len(alone)
	if len(alone) > 0 {
		hasCorner := len(alone) == 1 && l.findCorner(r.Map, alone[0])
		if !hasCorner || len(game.Foods()) > 1 {
			return lanes{}, false
		}
	}
	// Euler's formula for one connected drawing: vertices + faces = edges + 2.
	return l, l.zones == crossings/2+2
}

// layCircles gives each cell its exits, and links those within a block. It returns the cells that are alone in theirs.
func (l *lanes) layCircles(r *room) (alone []grid.Point) {
	for p := range r.cells {
		l.at[p].exits = r.exits(p)
		l.at[p].entries[cross] = l.wall
		mate := l.at[p].exits[circle]
		l.at[mate].entries[circle] = p
		if mate == l.wall {
			alone = append(alone, p)
		}
	}
	return alone
}

// layCrossings links the blocks, and counts the links. They come in pairs, one
// each way, so the end of a half block has none.
func (l *lanes) layCrossings(r *room) (crossings int) {
	for p := range r.cells {
		exits := &l.at[p].exits
		back := l.at[exits[cross]].entries[circle]
		if exits[cross] != l.wall && l.at[back].exits[cross] == exits[circle] {
			l.at[exits[cross]].entries[cross] = p
			crossings++
		} else {
			exits[cross] = l.wall
		}
	}
	return crossings
}

// isBump reports whether p is in half a block, or in none.
func (l *lanes) isBump(p grid.Point) bool {
	mate := l.at[p].exits[circle]
	return mate == l.wall || l.at[mate].exits[circle] == p
}

// numberZone numbers the zone through p that way w enters, unless that is done or p is on no lane.
func (l *lanes) numberZone(p grid.Point, w way) {
	if l.at[p].zones[w] != 0 || l.at[p].exits[circle] == l.wall {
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
