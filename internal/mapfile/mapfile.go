// Package mapfile turns the text of a map file into a drawing and settings, or
// into errors that say where and how to mend it.
package mapfile

import (
	"cmp"
	"fmt"
	"iter"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"snake/internal/grid"
	"snake/internal/terrain"
	"snake/internal/text"
)

const (
	MaxSide  = 1000
	MaxBytes = 8 * text.MiB
)

// A Level is a sound map file.
type Level struct {
	Settings
	Map    grid.Map       // Every snake is drawn with 'H' and 'X'.
	Snakes [][]grid.Point // By player, the cells of each from tail to head.
}

func (l *Level) Site() terrain.Site { return terrain.Site{Map: &l.Map, Snakes: l.Snakes, Tick: l.Tick} }

// Read parses the map file at path.
func Read(path string, overrides Overrides) (*Level, error) {
	source, err := text.ReadFile(path, MaxBytes)
	if err != nil {
		return nil, err
	}
	return Parse(path, source, overrides)
}

// Parse reads source, which came from path. An error is a Faults.
func Parse(path, source string, overrides Overrides) (*Level, error) {
	p := parser{level: Level{Settings: Defaults()}, faults: Faults{Path: path}, set: map[string]place{}}
	if p.isText(source) {
		switch {
		case isNsnake(source):
			p.readNsnake(source)
		case isC(source):
			p.readC(source)
		default:
			p.readPlain(source)
		}
		if p.draw() {
			p.findSnakes()
		}
	}
	if len(p.faults.List) == 0 {
		p.settle(overrides)
	}
	if len(p.faults.List) > 0 {
		return nil, p.faults.sorted()
	}
	return &p.level, nil
}

type parser struct {
	level     Level
	faults    Faults
	title     string
	set       map[string]place // Where each setting was given its value.
	rows      []row
	abandoned bool // A fault has left the drawing unreadable.
}

// isText reports whether source was decoded cleanly. If not, the rest is guesswork.
func (p *parser) isText(source string) bool {
	if utf8.ValidString(source) && !strings.Contains(source, "\x00") && !strings.Contains(source, "\uFFFD") {
		return true
	}
	for line := range lines(source) {
		if i := strings.IndexFunc(line.text, func(r rune) bool { return r == 0 || r == utf8.RuneError }); i >= 0 {
			p.fault(line.at(i), "this is not UTF-8 text; save the file again as plain text, with the encoding UTF-8")
			break
		}
	}
	return false
}

// settle fixes the settings as they will be played.
func (p *parser) settle(overrides Overrides) {
	level := &p.level
	written := level.Obstacles
	overrides.apply(&level.Settings)
	file := filepath.Base(p.faults.Path)
	level.Name = text.Clip(cmp.Or(level.Name, p.title, strings.TrimSuffix(file, filepath.Ext(file)), file), nameWidth)
	if level.Obstacles == 0 {
		return
	}
	if fit := level.Site().Capacity(level.Obstacles); fit < level.Obstacles {
		var where place // A flag has no place in the file.
		if level.Obstacles == written {
			where = p.set["obstacles"]
		}
		p.fault(where, "no room for %s: at most %d fit on this map without making a dead end",
			text.Count(level.Obstacles, "obstacle"), fit)
	}
}

// A line is one line of the file, numbered from 1.
type line struct {
	number int
	text   string
}

func lines(source string) iter.Seq[line] {
	return func(yield func(line) bool) {
		number := 0
		for text := range strings.SplitSeq(source, "\n") {
			number++
			if !yield(line{number, text}) {
				return
			}
		}
	}
}

// lines stops once there are more faults than will be shown.
func (p *parser) lines(source string) iter.Seq[line] {
	return func(yield func(line) bool) {
		lines(source)(func(l line) bool { return !p.faults.more && yield(l) })
	}
}

// Room returns the text of an empty walled room with a lone head in the middle.
// With classic rules, it is the test on which autopilots are compared.
func Room(width, height int) string {
	wall, floor := strings.Repeat("*", width+2)+"\n", "*"+strings.Repeat(" ", width)+"*\n"
	middle := floor[:1+width/2] + "H" + floor[2+width/2:]
	return fmt.Sprintf("name: %dx%d\nrules: classic\n", width, height) +
		wall + strings.Repeat(floor, height/2) + middle + strings.Repeat(floor, height-1-height/2) + wall
}

// Drawing writes the map so that it reads back the same, even with open edges.
func (l *Level) Drawing() string {
	return strings.ReplaceAll(string(l.Map.Append(nil)), " ", ".")
}
