// Package mapfile turns the text of a map file into a drawing and settings, or
// into errors that say where and how to mend it.
//
// It knows no language. It finds the drawing, which is the block of rows, bare
// or quoted, that holds a head. Outside that it reads settings and a title, and
// passes over all other text.
package mapfile

import (
	"cmp"
	"path/filepath"
	"regexp"
	"strings"

	"snake/internal/grid"
	"snake/internal/terrain"
	"snake/internal/text"
)

const (
	MaxSide  = 1000
	MaxBytes = 8 * text.MiB
	maxLines = 100_000
)

// A Level is a sound map file.
type Level struct {
	Settings
	Map    grid.Map       // Every snake is drawn with 'H' and 'X'.
	Snakes [][]grid.Point // By player, the cells of each from tail to head.

	Difficulty string   // Empty for a game with no clock.
	AtNormal   Settings // As they were before the difficulty scaled them.

	// Format1 is for a replay of that format, in which food could fall in a room
	// too small for the snake, and food in a trap held other food back.
	Format1 bool

	Warnings Faults // What is legal, but surely not meant.
	rows     []row
	settings map[string]span // Where each was given its value.
}

func (l *Level) Site() terrain.Site { return terrain.Site{Map: &l.Map, Snakes: l.Snakes, Tick: l.Tick} }

// IsPuzzle reports whether nothing in the game is left to luck or to the clock.
func (l *Level) IsPuzzle() bool { return l.Food == 0 && l.Tick == 0 && len(l.Snakes) == 1 }

func (l *Level) DrawnFoods() (n int) {
	for _, cell := range l.Map.Cells {
		if cell.IsFood() {
			n++
		}
	}
	return n
}

// Parse reads source, which came from path. An error is a Faults.
func Parse(path, source string, overrides Overrides) (*Level, error) {
	p := parser{faults: Faults{Path: path}}
	p.Settings, p.settings, p.Warnings = Defaults(), map[string]span{}, Faults{Path: path, kind: "warning: "}
	lines := p.split(source)
	if drawing := p.findDrawing(lines); drawing != nil {
		p.readDrawing(drawing)
		p.readHeader(lines, drawing)
	}
	if len(p.faults.List) == 0 {
		p.settle(overrides)
	}
	if len(p.faults.List) > 0 {
		return nil, p.faults
	}
	return &p.Level, nil
}

type parser struct {
	Level
	faults  Faults
	title   string
	unknown []rune // The symbols that have been reported.
}

var comments = regexp.MustCompile(`(?:／／|//).*|/\*(?s:.*?)(?:\*/|$)`)

// split returns the lines less their comments, without those that hold nothing else.
func (p *parser) split(source string) (lines []span) {
	if strings.Count(source, "\n") > maxLines {
		p.faults.add(span{}, "the file is longer than the limit of %d lines", maxLines)
		return nil
	}
	const filler = "\u2060" // It takes up no room, but the line is not empty.
	if strings.ContainsAny(source, "/／") {
		source = comments.ReplaceAllStringFunc(source, func(comment string) string {
			return filler + strings.Repeat("\n"+filler, strings.Count(comment, "\n"))
		})
	}
	for i, line := range strings.Split(source, "\n") {
		s := span{i + 1, line, 0, len(strings.TrimRightFunc(line, isSpace))}
		if s.end > 0 || !strings.Contains(line, filler) {
			lines = append(lines, s)
		}
	}
	return lines
}

// settle fixes the settings as they will be played.
func (p *parser) settle(overrides Overrides) {
	written := p.Settings
	overrides.apply(&p.Level)
	for _, setting := range Table {
		if setting.Get(written) != setting.Get(p.Settings) {
			delete(p.settings, setting.Name) // A flag has no place in the file.
		}
	}
	file := filepath.Base(p.faults.Path)
	p.Name = text.Clip(cmp.Or(p.Name, p.title, strings.TrimSuffix(file, filepath.Ext(file)), file), nameWidth)
	if p.Food == 0 && p.DrawnFoods() == 0 {
		p.faults.add(p.settings["food"], "with food 0 there is only drawn food, and this map has none; draw a $")
	}
	if p.Obstacles == 0 {
		return
	}
	if fit := p.Site().Capacity(p.Obstacles); fit < p.Obstacles {
		p.faults.add(p.settings["obstacles"], "no room for %s: at most %d fit on this map without making a dead end",
			text.Count(p.Obstacles, "obstacle"), fit)
	}
}

// WarnAt adds a warning about a cell.
func (l *Level) WarnAt(p grid.Point, format string, args ...any) {
	l.Warnings.add(l.placeOf(p), format, args...)
}

// WarnOf adds a warning about a setting.
func (l *Level) WarnOf(setting, format string, args ...any) {
	l.Warnings.add(l.settings[setting], format, args...)
}

// Drawing writes the map so that it reads back the same, even with open edges.
func (l *Level) Drawing() string {
	return strings.ReplaceAll(string(l.Map.Append(nil)), " ", ".")
}
