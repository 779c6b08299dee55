// Package store keeps records and campaign progress in one readable file.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/gofrs/flock"

	"snake/internal/text"
)

const (
	version  = 2
	maxBytes = 64 * text.MiB
	lockWait = 3 * time.Second
)

// A File is the path of the scores.
type File string

// UserFile is in the user's data folder.
func UserFile() File { return File(filepath.Join(xdg.DataHome, "snake", "scores.json")) }

// Load reads the scores. It needs no lock, because saving replaces the file whole.
func (f File) Load() (Scores, error) {
	source, err := text.ReadFile(string(f), maxBytes)
	if errors.Is(err, fs.ErrNotExist) || err == nil && strings.TrimSpace(source) == "" {
		return Scores{Version: version}, nil
	}
	if err != nil {
		return Scores{}, err
	}
	var scores Scores
	decoder := json.NewDecoder(strings.NewReader(source))
	decoder.DisallowUnknownFields() // Saving would drop them.
	err = decoder.Decode(&scores)
	switch {
	case scores.Version > version:
		err = fmt.Errorf("it has format %d, from a newer snake, and is left alone; upgrade snake", scores.Version)
	case err != nil:
		err = damaged(err.Error())
	case scores.Version < 1:
		err = damaged("no format version")
	case strings.TrimSpace(source[decoder.InputOffset():]) != "":
		err = damaged("text after the end")
	case scores.Version < version:
		scores.upgrade()
		return scores, nil
	default:
		return scores, nil
	}
	return Scores{}, text.FileError(string(f), err)
}

func damaged(cause string) error {
	return fmt.Errorf("the file is damaged (%s) and is left alone; mend it, or move it away to start afresh", text.Printable(cause))
}

// Update reads the scores, changes them and writes them back, under a lock, so that
// games that end at the same moment all count.
func (f File) Update(change func(*Scores)) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o755); err != nil {
		return text.FileError(string(f), err)
	}
	target, err := text.Touch(string(f))
	if err != nil {
		return err
	}
	// A lock belongs to a file, not to its name, so it cannot be on the one that is replaced.
	lock := flock.New(target + ".lock")
	waiting, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(waiting, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return text.FileError(string(f), errors.New("another program holds it locked"))
	} else if err != nil {
		return text.FileError(string(f), err)
	}
	defer lock.Close()

	scores, err := f.Load()
	if err != nil {
		return err
	}
	change(&scores)
	data, err := json.MarshalIndent(scores, "", "  ")
	if err != nil {
		return err
	}
	// Windows refuses to replace a file while another game is reading it, which is never for long.
	for try := 1; ; try++ {
		err = text.WriteFile(string(f), append(data, '\n'))
		if err == nil || try == 3 {
			return err
		}
		time.Sleep(20 * time.Millisecond)
	}
}
