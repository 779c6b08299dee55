package replay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/text"
)

// Read returns the games in a replay file.
func Read(path string, engine mapfile.Engine) ([]*Tape, error) {
	source, err := text.ReadFile(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, source, engine)
}

// Parse plays each game as it reads it, so a tape that it returns is sound, and
// an error names the first line that does not fit.
func Parse(path, source string, engine mapfile.Engine) ([]*Tape, error) {
	r := reader{path: path, rest: source, engine: engine}
	if v, ok := readVersion(r.next()); !ok {
		r.err = nil
		r.fail("this is not a replay; record one with --record")
	} else if v != version {
		r.fail("this replay has format %d, and this snake reads only format %d; upgrade snake", v, version)
	}
	var tapes []*Tape
	for r.err == nil {
		line := r.next()
		var stage Stage
		_, notStage := fmt.Sscanf(line+"\n", stageLine, &stage.Number, &stage.Of, &stage.Carried)
		switch {
		case line == gameLine || notStage == nil:
			tapes = append(tapes, r.readGame(stage))
		case line == lastLine && len(tapes) > 0:
			if strings.TrimSpace(r.rest) == "" {
				return tapes, nil
			}
			r.next()
			r.fail("nothing may follow %q", lastLine)
		default:
			r.fail("expected %q, not %s", gameLine, text.Quote(line))
		}
	}
	return nil, r.err
}

func readVersion(line string) (int, bool) {
	number, ok := strings.CutPrefix(strings.TrimSpace(line), magic+" ")
	v, err := strconv.Atoi(number)
	return v, ok && err == nil
}

type reader struct {
	path, rest string
	line       int
	engine     mapfile.Engine
	err        error // The first fault. After it, nothing more is read.
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %s", text.Printable(r.path), max(1, r.line), fmt.Sprintf(format, args...))
	}
}

// next returns the next line that is not blank.
func (r *reader) next() string {
	for r.err == nil && r.rest != "" {
		var line string
		line, r.rest, _ = strings.Cut(r.rest, "\n")
		r.line++
		if line = strings.TrimSpace(line); line != "" {
			return line
		}
	}
	r.fail("the file is cut short here; a whole replay ends with %q", lastLine)
	return ""
}

func (r *reader) readGame(stage Stage) *Tape {
	tape := &Tape{Level: r.readLevel(), Stage: stage}
	if r.err != nil {
		return nil
	}
	var game grid.Game
	game = r.engine(tape.Level, tape.Note(func(blanks []grid.Point) grid.Write {
		food, ok := r.readFood(&tape.Level.Map)
		if game == nil { // It is still being set out.
			ok = ok && slices.Contains(blanks, food.At)
		} else {
			ok = ok && game.Map().Cells[food.At] == grid.Blank && game.Fertile()[food.At]
		}
		if !ok {
			r.fail("food cannot appear there")
			return grid.Write{At: blanks[0], Cell: grid.Food}
		}
		return food
	}))
	for r.err == nil {
		line := r.next()
		if strings.HasPrefix(line, endWord) {
			tape.Ending = r.readEnding(line, game)
			break
		}
		if dirs := r.readTurn(line, game); r.err == nil {
			tape.Turns = append(tape.Turns, dirs)
			game.Turn(dirs)
		}
	}
	return tape
}

func (r *reader) readLevel() *mapfile.Level {
	start, above := r.rest, r.line
	length := 0
	for r.next() != movesLine && r.err == nil {
		length = len(start) - len(r.rest)
	}
	if r.err != nil {
		return nil
	}
	level, err := mapfile.Parse(r.path, start[:length], nil)
	if faults, ok := errors.AsType[mapfile.Faults](err); ok {
		r.line = above + faults.List[0].Line
		r.fail("%s", faults.List[0].Message)
	}
	return level
}

func (r *reader) readFood(m *grid.Map) (food grid.Write, onMap bool) {
	line := r.next()
	var cell rune
	var row, col int
	if _, err := fmt.Sscanf(line+"\n", foodWord+" %c %d %d\n", &cell, &row, &col); err != nil || cell > '~' || !grid.Cell(cell).IsFood() {
		r.fail("new food appears at this point, as in \"food $ 3 4\", not %s", text.Quote(line))
	}
	return grid.Write{At: m.Point(row, col), Cell: grid.Cell(cell)}, r.err == nil && row >= 0 && row < m.Rows && col >= 0 && col < m.Cols
}

func (r *reader) readTurn(line string, game grid.View) (dirs grid.Turn) {
	if ending := game.Result().Ending; ending != grid.Playing {
		r.fail("the game has ended by this point (%v), but the file goes on", ending)
	}
	rest, sound := line, true
	for player := range game.Snakes() {
		word, after, _ := strings.Cut(rest, " ")
		dir, ok := grid.ParseDir(word)
		dirs[player], rest, sound = dir, strings.TrimLeft(after, " "), sound && ok
	}
	if !sound || rest != "" {
		r.fail("expected up, down, left or right for %s, not %s", text.Count(game.Snakes(), "snake"), text.Quote(line))
	}
	return dirs
}

func (r *reader) readEnding(line string, game grid.View) grid.Ending {
	endings := []grid.Ending{game.Result().Ending}
	if endings[0] == grid.Playing {
		endings = []grid.Ending{grid.Stopped, grid.Stuck, grid.Error}
	}
	for _, ending := range endings {
		if line == fmt.Sprintf("%s %v %d", endWord, ending, game.Moves()) {
			return ending
		}
	}
	r.fail("the moves above lead to \"%s %v %d\", not %s", endWord, endings[0], game.Moves(), text.Quote(line))
	return grid.Stopped
}
