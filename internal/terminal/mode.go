package terminal

import (
	"os"
	"strings"

	"golang.org/x/term"
)

// A Mode is what standard input and output can do.
type Mode struct {
	Keyboard bool // Keys come from a person, in real time.
	Watched  bool // Output goes to a terminal.
	Screen   bool // Both, and frames can be drawn over each other.
	Colour   bool
	script   *string // Keys that stand in for all input.
}

// Detect finds the mode. A game that needs no keys takes none when its output is piped.
// script may be nil.
func Detect(needsKeys bool, script *string) Mode {
	m := Mode{Watched: term.IsTerminal(int(os.Stdout.Fd())), script: script}
	m.Keyboard = script == nil && term.IsTerminal(int(os.Stdin.Fd())) && (needsKeys || m.Watched)
	m.Screen = m.Keyboard && m.Watched && !isDumb()
	m.Colour = m.Screen && os.Getenv("NO_COLOR") == "" && !strings.HasPrefix(os.Getenv("TERM"), "vt")
	return m
}

// CanErase reports whether file is a terminal on which a line can be rewritten.
func CanErase(file *os.File) bool { return term.IsTerminal(int(file.Fd())) && !isDumb() }

func isDumb() bool { return os.Getenv("TERM") == "dumb" }
