// Package text reads users' files as text, and makes their words safe to show.
package text

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/mattn/go-runewidth"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MiB is the unit of the limits on files.
const MiB = 1 << 20

// ReadFile returns the text of a file of up to limit bytes. Its errors name the file.
func ReadFile(path string, limit int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", FileError(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", FileError(path, err)
	}
	if info.IsDir() {
		return "", fmt.Errorf("%s: this is a folder; name a file inside it", Printable(path))
	}
	size := info.Size()
	if size == 0 {
		size = limit // A device or a pipe claims none. Pages that stay unused cost nothing.
	}
	if size <= limit {
		data := make([]byte, size+1)
		n, err := io.ReadFull(file, data)
		if err == io.EOF || err == io.ErrUnexpectedEOF {
			return Decode(data[:n]), nil
		} else if err != nil {
			return "", FileError(path, err)
		} else if size < limit {
			return "", FileError(path, errors.New("the file changed while it was read; try again"))
		}
	}
	return "", fmt.Errorf("%s: the file is larger than the limit of %d MiB", Printable(path), limit/MiB)
}

// Decode turns UTF-8, or UTF-16 with a BOM, into text whose lines end in "\n".
func Decode(data []byte) string {
	// These decoders never fail: bad input shows in the text, where it has a place.
	decoded, _, _ := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(decoded), "\r\n", "\n"), "\r", "\n")
}

// FileError words an error from the system as "path: cause".
func FileError(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("%s: %w", Printable(path), err)
}

// Printable replaces all that a terminal might obey, or that would reorder a
// line, so that text stays text.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r == unicode.ReplacementChar, unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			return '?'
		}
		return r
	}, s)
}

// Quote puts a user's words in quotes for a message, cut short if they are long.
func Quote(s string) string {
	const width = 40
	return `"` + runewidth.Truncate(Printable(s[:min(len(s), 8*width)]), width, "...") + `"`
}

// Nearest returns the name that word is most likely a slip for, and whether it
// is near enough to be worth suggesting.
func Nearest(word string, names []string) (nearest string, near bool) {
	word = strings.ToLower(word[:min(len(word), 64)])
	best := 0
	for _, name := range names {
		distance := levenshtein.ComputeDistance(word, name)
		if len(word) > 2 && strings.HasPrefix(name, word) {
			distance = 1
		}
		if nearest == "" || distance < best {
			nearest, best = name, distance
		}
	}
	return nearest, best <= 2 && best < len(word)
}

// Table lays rows out in columns two spaces apart, a line for each row.
func Table(rows [][]string) string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], runewidth.StringWidth(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += runewidth.FillRight(cell, widths[i]+2)
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}

// Count writes a number with its noun: "1 move", "2 moves".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Either lists choices: "a, b or c".
func Either(words []string) string {
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
