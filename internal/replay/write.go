package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/text"
)

// The lines that give a file its shape. docs/replays.md has the format.
const (
	magic     = "snake replay"
	version   = 2
	gameLine  = "game"
	stageLine = gameLine + " level %d of %d carrying %d\n"
	movesLine = "moves"
	foodLine  = "food %c %d %d\n"
	endWord   = "end"
	lastLine  = "end of replay"
)

func endLine(ending grid.Ending, moves int) string {
	return fmt.Sprintf("%s %v %d", endWord, ending, moves)
}

// olderSuffix names the copy of a replay that a new one has replaced.
const olderSuffix = ".old"

// MaxBytes is the largest file that is read, or written: some ten million moves.
const MaxBytes = 64 * text.MiB

// A Recorder saves the games of one sitting to one file.
type Recorder struct {
	path     string
	games    []byte
	hasOlder bool // The file still holds an earlier sitting.
}

// NewRecorder checks that path is new, empty or a replay, and that it can be written.
func NewRecorder(path string) (*Recorder, error) {
	hasOlder, err := holdsReplay(path)
	if err == nil && hasOlder {
		_, err = holdsReplay(path + olderSuffix)
	}
	if err == nil {
		_, err = text.Touch(path)
	}
	return &Recorder{path: path, games: fmt.Appendf(nil, "%s %d\n", magic, version), hasOlder: hasOlder}, err
}

// holdsReplay fails if path holds anything else.
func holdsReplay(path string) (bool, error) {
	const firstLineBytes = 64
	other := errors.New("this is not a replay, so it is left alone; record to another name")
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return false, nil
	case err != nil || !info.Mode().IsRegular():
		return false, text.FileError(path, cmp.Or(err, other))
	case info.Size() == 0:
		return false, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return false, text.FileError(path, err)
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, firstLineBytes))
	firstLine, _, _ := strings.Cut(text.Decode(start), "\n")
	if _, isReplay := readVersion(firstLine); !isReplay {
		return false, text.FileError(path, other)
	}
	return true, nil
}

// Save adds a game to the file, which is whole at every moment. A game with no
// moves is only worth writing where there is nothing else.
func (r *Recorder) Save(rec *Recording) error {
	hasGames, err := holdsReplay(r.path) // It may have changed during the game.
	if err != nil || hasGames && len(rec.Turns) == 0 {
		return err
	}
	if hasGames && r.hasOlder {
		if err := r.keepOlder(); err != nil {
			return err
		}
	}
	r.hasOlder = false
	games, whole := rec.Append(r.games)
	if len(games)+len(lastLine) >= MaxBytes {
		games = r.games
	} else if len(rec.Turns) > 0 {
		r.games = games
	}
	err = text.WriteFile(r.path, append(games, lastLine+"\n"...))
	if err == nil && !whole {
		return text.FileError(r.path, fmt.Errorf("the recording stops early, at the limit of %d MiB", MaxBytes/text.MiB))
	}
	return err
}

// keepOlder copies rather than renames, so that a link stays a link.
func (r *Recorder) keepOlder() error {
	older, err := os.ReadFile(r.path)
	if err != nil {
		return text.FileError(r.path, err)
	}
	return text.WriteFile(r.path+olderSuffix, older)
}

// Append writes the game, or as many of its turns as leave the file within its limit.
func (r *Recording) Append(file []byte) (_ []byte, whole bool) {
	const reserve = 64 << 10 // More than the foods of one turn, and the last lines.
	if r.Stage.Of == 0 {
		file = append(file, gameLine+"\n"...)
	} else {
		file = fmt.Appendf(file, stageLine, r.Stage.Number, r.Stage.Of, r.Stage.Carried)
	}
	for _, setting := range mapfile.Table {
		if value := setting.Get(r.Level.Settings); value != "" {
			file = fmt.Appendf(file, "%s: %s\n", setting.Name, value)
		}
	}
	file = append(file, r.Level.Drawing()+movesLine+"\n"...)
	foods := r.Foods
	for move := 0; ; move++ {
		for ; len(foods) > 0 && foods[0].Move == move; foods = foods[1:] {
			row, col := r.Level.Map.RowCol(foods[0].At)
			file = fmt.Appendf(file, foodLine, foods[0].Cell, row, col)
		}
		hasRoom := len(file) <= MaxBytes-reserve
		if move == len(r.Turns) {
			return fmt.Appendln(file, endLine(r.Ending, move)), hasRoom
		}
		if !hasRoom {
			return fmt.Appendln(file, endLine(grid.Stopped, move)), false
		}
		for _, dir := range r.Turns[move][:len(r.Level.Snakes)] {
			file = append(append(file, dir.String()...), ' ')
		}
		file[len(file)-1] = '\n'
	}
}

// Write saves one game in a file of its own.
func Write(path string, rec *Recording) error {
	recorder, err := NewRecorder(path)
	if err != nil {
		return err
	}
	return recorder.Save(rec)
}
