package mapfile

import (
	"slices"
	"strings"

	"snake/internal/grid"
	"snake/internal/text"
)

// checkDoubts refuses a drawing that could be read, but most likely means another game.
func (p *parser) checkDoubts(symbols [][]rune) {
	rows := outline(symbols)
	corner := p.placeOf(0)
	isList := len(p.rows[0]) > 1
	switch gap := findGap(rows); {
	case isQuotedMessage(rows):
		p.faults.add(corner, `every row begins with "> ", as in a quoted message; `+
			"delete those, or they would be patrols")
	case isSpacedOut(rows):
		p.faults.add(p.placeOf(1), "a space follows every cell; "+
			"delete those spaces, or draw them as dots if the gaps are meant")
	case isWalledWithX(rows):
		p.faults.add(corner, "X is the snake's body; draw walls with *")
	case hasLostFirstIndent(rows):
		p.faults.add(corner, "this row is indented less than all the others; "+
			"line it up with them, or draw the blanks with dots")
	case gap >= 0:
		p.faults.add(p.rows[gap].placeOf(0), "an empty line parts the drawing; "+
			"keep one map in each file, with no empty lines, and draw a blank row with dots")
	case isList && !all(symbols, func(row []rune) bool { return len(row) == p.Map.Cols }):
		p.faults.add(corner, "these lists of characters differ in length; put each row on one line")
	}
}

// outline returns the two ends of each row, which are enough to judge it by, with every wall as *.
func outline(symbols [][]rune) (rows []string) {
	const ends = 20
	for _, row := range symbols {
		if len(row) > 2*ends+1 {
			row = slices.Concat(row[:ends+len(row)%2], row[len(row)-ends:]) // Odd columns stay odd.
		}
		rows = append(rows, strings.Map(func(r rune) rune {
			if isWall(r) {
				return '*'
			}
			return r
		}, string(row)))
	}
	return rows
}

// smallestRoom is the side of the smallest drawing that has a wall all round it.
const smallestRoom = 3

func isQuotedMessage(rows []string) bool {
	return len(rows) >= smallestRoom && all(rows, func(row string) bool { return strings.HasPrefix(row, "> ") })
}

// isSpacedOut is true of rows such as "* * * *" and "* H   *".
func isSpacedOut(rows []string) bool {
	for _, row := range rows {
		symbols := []rune(row)
		if len(symbols) < smallestRoom || len(symbols)%2 == 0 || symbols[0] == ' ' {
			return false
		}
		for col := 1; col < len(symbols); col += 2 {
			if symbols[col] != ' ' {
				return false
			}
		}
	}
	top := []rune(rows[0])
	return len(rows) >= smallestRoom && len(top) > smallestRoom && top[2] != ' '
}

func isWalledWithX(rows []string) bool {
	return len(rows) >= smallestRoom && isSolid(rows[0], "Xx") && isSolid(rows[len(rows)-1], "Xx") &&
		all(rows, func(row string) bool { return len(row) > 1 && hasSides(row, "Xx") })
}

// hasLostFirstIndent is true of a room that was copied from its first wall on, and not from the start of that line.
func hasLostFirstIndent(rows []string) bool {
	bottom := strings.TrimLeft(rows[len(rows)-1], " ")
	isIndented := func(row string) bool {
		return strings.HasPrefix(row, " ") && strings.HasPrefix(strings.TrimLeft(row, " "), "*")
	}
	return len(rows) >= smallestRoom && isSolid(rows[0], "*") && isSolid(bottom, "*") && all(rows[1:], isIndented)
}

// findGap returns the first empty row that is surely not meant as blanks, or -1.
// That is one between two walled rows, or in a drawing with one after every row.
func findGap(rows []string) int {
	isWalled := func(row string) bool { return hasSides(strings.TrimLeft(row, " "), "*") }
	isDoubleSpaced := len(rows) >= 2*smallestRoom-1
	above := 0 // The last row that is not empty.
	for i, row := range rows {
		isDoubleSpaced = isDoubleSpaced && (row == "") == (i%2 == 1)
		if row == "" {
			continue
		}
		if i > above+1 && isWalled(rows[above]) && isWalled(row) {
			return above + 1
		}
		above = i
	}
	if isDoubleSpaced {
		return 1
	}
	return -1
}

// isSolid reports whether a row is all wall, and hasSides whether it begins and ends with one.
func isSolid(row, walls string) bool { return len(row) >= smallestRoom && hasOnly(row, walls) }
func hasSides(row, walls string) bool {
	return row != "" && hasOnly(row[:1], walls) && hasOnly(row[len(row)-1:], walls)
}

// checkLoneWalls asks about a lone wall in another style than the first, which in other games is food or the start.
func (p *parser) checkLoneWalls(symbols [][]rune) {
	symbolAt := func(at grid.Point) rune {
		if row, col := p.Map.RowCol(at); col < len(symbols[row]) {
			return symbols[row][col]
		}
		return ' '
	}
	walls := p.Map.Find(grid.Wall)
	for _, at := range walls {
		wall, usual := symbolAt(at), symbolAt(walls[0])
		joins := func(d grid.Dir) bool { return styleOf(symbolAt(p.Map.Beside(at, d))) == styleOf(wall) }
		if styleOf(wall) != styleOf(usual) && !slices.ContainsFunc(grid.Dirs[:], joins) {
			p.faults.add(p.placeOf(at), "is this lone %s a wall, food or the start? Draw it as %c, $ or H",
				text.Quote(string(wall)), usual)
			return
		}
	}
}
