package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/text"
)

// The lines that give a file its shape. docs/replays.md has the format.
const (
	magic     = "snake replay"
	version   = 1
	gameLine  = "game"
	stageLine = gameLine + " level %d of %d carrying %d\n"
	movesLine = "moves"
	foodWord  = "food"
	endWord   = "end"
	lastLine  = "end of replay"
)

// MaxBytes is the largest file that is read, or written: some ten million moves.
const MaxBytes = 64 * text.MiB

// A Recorder saves the games of one sitting to one file.
type Recorder struct {
	path  string
	games []byte
}

// NewRecorder checks that path is new, empty or a replay, and that it can be written.
func NewRecorder(path string) (*Recorder, error) {
	if err := mayReplace(path); err != nil {
		return nil, text.FileError(path, err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, text.FileError(path, err)
	}
	file.Close()
	target, err := filepath.EvalSymlinks(path) // Saving replaces the file, and should not replace a link.
	return &Recorder{path: target, games: fmt.Appendf(nil, "%s %d\n", magic, version)}, err
}

func mayReplace(path string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	refusal := errors.New("this is not a replay, so it is left alone; record to another name")
	if !info.Mode().IsRegular() {
		return refusal
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 64))
	first, _, _ := strings.Cut(text.Decode(start), "\n")
	if _, isReplay := readVersion(first); len(start) > 0 && !isReplay {
		return refusal
	}
	return err
}

// Save adds a game to the file, which is whole at every moment. A game with no
// moves is only worth writing where there is nothing else.
func (r *Recorder) Save(t *Tape) error {
	if info, err := os.Stat(r.path); err == nil && info.Size() > 0 && len(t.Turns) == 0 {
		return nil
	}
	if err := mayReplace(r.path); err != nil { // It may have changed during the game.
		return text.FileError(r.path, err)
	}
	games, whole := t.Append(r.games)
	if len(games)+len(lastLine) >= MaxBytes {
		games = r.games
	} else if len(t.Turns) > 0 {
		r.games = games
	}
	if err := atomic.WriteFile(r.path, io.MultiReader(bytes.NewReader(games), strings.NewReader(lastLine+"\n"))); err != nil {
		return text.FileError(r.path, err)
	}
	if !whole {
		return text.FileError(r.path, fmt.Errorf("the recording stops early, at the limit of %d MiB", MaxBytes/text.MiB))
	}
	return nil
}

// Append writes the tape, or as many of its turns as leave the file within its limit.
func (t *Tape) Append(file []byte) (_ []byte, whole bool) {
	const reserve = 64 << 10 // More than the foods of one turn, and the last lines.
	if t.Stage.Of == 0 {
		file = append(file, gameLine+"\n"...)
	} else {
		file = fmt.Appendf(file, stageLine, t.Stage.Number, t.Stage.Of, t.Stage.Carried)
	}
	for _, setting := range mapfile.Table {
		file = fmt.Appendf(file, "%s: %s\n", setting.Name, setting.Get(t.Level.Settings))
	}
	file = append(file, t.Level.Drawing()+movesLine+"\n"...)
	foods := t.Grown
	for move := 0; ; move++ {
		for ; len(foods) > 0 && foods[0].Move == move; foods = foods[1:] {
			row, col := t.Level.Map.RowCol(foods[0].At)
			file = fmt.Appendf(file, "%s %c %d %d\n", foodWord, foods[0].Cell, row, col)
		}
		if full := len(file) > MaxBytes-reserve; full || move == len(t.Turns) {
			ending := t.Ending
			if move < len(t.Turns) {
				ending = grid.Stopped
			}
			return fmt.Appendf(file, "%s %v %d\n", endWord, ending, move), !full
		}
		for _, dir := range t.Turns[move][:len(t.Level.Snakes)] {
			file = append(append(file, dir.String()...), ' ')
		}
		file[len(file)-1] = '\n'
	}
}
