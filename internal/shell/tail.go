package shell

import (
	"strings"

	"snake/internal/text"
)

// A Tail keeps the end of what is written to it.
type Tail []byte

func (t *Tail) Write(p []byte) (int, error) {
	const keep = 2048
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keep):]
	return len(p), nil
}

// Lines returns the last few, as safe text.
func (t Tail) Lines() []string {
	const keep = 8
	lines := strings.FieldsFunc(string(t), func(r rune) bool { return r == '\n' || r == '\r' })
	lines = lines[max(0, len(lines)-keep):]
	for i, line := range lines {
		lines[i] = text.Printable(line)
	}
	return lines
}
