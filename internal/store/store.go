// Package store keeps records and campaign progress in one readable file.
package store

import (
	"bytes"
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
	"github.com/natefinch/atomic"

	"snake/internal/text"
)

const (
	version  = 1
	maxBytes = 64 * text.MiB
	lockWait = 3 * time.Second
)

// A File is the path of the scores.
type File string

// UserFile is in the user's data folder.
func UserFile() File { return File(filepath.Join(xdg.DataHome, "snake", "scores.json")) }

// Load reads the book. It needs no lock, because saving replaces the file whole.
func (f File) Load() (Book, error) {
	source, err := text.ReadFile(string(f), maxBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return Book{Version: version}, nil
	}
	if err != nil {
		return Book{}, err
	}
	var book Book
	decoder := json.NewDecoder(strings.NewReader(source))
	decoder.DisallowUnknownFields() // Saving would drop them.
	err = decoder.Decode(&book)
	switch {
	case book.Version > version:
		err = fmt.Errorf("it has format %d, from a newer snake, and is left alone; upgrade snake", book.Version)
	case err != nil:
		err = damaged(err.Error())
	case book.Version != version:
		err = damaged("no format version")
	case strings.TrimSpace(source[decoder.InputOffset():]) != "":
		err = damaged("text after the end")
	default:
		return book, nil
	}
	return Book{}, text.FileError(string(f), err)
}

func damaged(cause string) error {
	return fmt.Errorf("the file is damaged (%s) and is left alone; mend it, or move it away to start afresh", text.Printable(cause))
}

// Update reads the book, changes it and writes it back, under a lock, so that
// games that end at the same moment all count.
func (f File) Update(change func(*Book)) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o755); err != nil {
		return text.FileError(string(f), err)
	}
	// A lock belongs to a file, not to its name, so it cannot be on the one that is replaced.
	lock := flock.New(string(f) + ".lock")
	waiting, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	if _, err := lock.TryLockContext(waiting, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return text.FileError(string(f), errors.New("another program holds it locked"))
	} else if err != nil {
		return text.FileError(string(f), err)
	}
	defer lock.Close()

	book, err := f.Load()
	if err != nil {
		return err
	}
	change(&book)
	data, err := json.MarshalIndent(book, "", "  ")
	if err != nil {
		return err
	}
	// Windows refuses to replace a file while another game is reading it, which is never for long.
	for try := 1; ; try++ {
		if err = atomic.WriteFile(string(f), bytes.NewReader(append(data, '\n'))); err == nil {
			return nil
		} else if try == 3 {
			return text.FileError(string(f), err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}
