package mapfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mattn/go-runewidth"
	"golang.org/x/text/width"

	"snake/internal/grid"
	"snake/internal/text"
)

// Settings are all that a map file says besides its drawing.
type Settings struct {
	Name                   string
	Tick, Speedup, Fastest time.Duration
	Rules                  grid.Rules
	Steer                  Steer
	Food, Specials         int
	Obstacles, Goal        int
}

// Steer says what the left and right keys do.
type Steer uint8

const (
	Compass Steer = iota // They point west and east.
	Turning              // They turn the snake, as two buttons would.
)

const (
	slowestTick = 10 * time.Second
	maxCells    = MaxSide * MaxSide
	nameWidth   = 60
)

// A Setting is one word of a map's header, and the flag of the same name.
type Setting struct {
	Name, Default, Help string
	field               func(*Settings) field
}

// Table defines every setting, for headers, flags, help and the manual.
var Table = []Setting{
	{"name", "", "Shown in the status line and the scores; the file's name if not set",
		func(s *Settings) field { return name{&s.Name} }},
	{"tick", "120", "Milliseconds a move; 0 is one move a key",
		func(s *Settings) field { return number[time.Duration]{&s.Tick, 0, slowestTick, time.Millisecond, "ms"} }},
	{"speedup", "0", "Milliseconds off the tick for each food",
		func(s *Settings) field {
			return number[time.Duration]{&s.Speedup, 0, slowestTick, time.Millisecond, "ms"}
		}},
	{"fastest", "40", "The shortest tick that speedup leads to",
		func(s *Settings) field {
			return number[time.Duration]{&s.Fastest, time.Millisecond, slowestTick, time.Millisecond, "ms"}
		}},
	{"rules", "modern", "modern ignores a reverse key and frees the cell that a tail is leaving; in classic both are fatal",
		func(s *Settings) field { return choice[grid.Rules]{&s.Rules, []string{"modern", "classic"}} }},
	{"steer", "compass", "With turn, left and right turn the snake, as two buttons would",
		func(s *Settings) field { return choice[Steer]{&s.Steer, []string{"compass", "turn"}} }},
	{"food", "1", "Foods on the board at once; drawn ones count",
		func(s *Settings) field { return number[int]{&s.Food, 1, 1000, 1, ""} }},
	{"specials", "0", "Per cent of new foods that are ! or ~",
		func(s *Settings) field { return number[int]{&s.Specials, 0, 100, 1, "%"} }},
	{"obstacles", "0", "Walls added at random",
		func(s *Settings) field { return number[int]{&s.Obstacles, 0, maxCells, 1, ""} }},
	{"goal", "none", "Foods to eat to win; with none, fill the board",
		func(s *Settings) field { return optional{number[int]{&s.Goal, 1, maxCells, 1, ""}} }},
}

// Defaults returns the settings of a file that sets none.
func Defaults() Settings {
	var settings Settings
	for _, setting := range Table {
		setting.field(&settings).set(setting.Default)
	}
	return settings
}

// Changed lists the settings, other than the name, that differ from their defaults.
func (s Settings) Changed() string {
	var changed []string
	for _, setting := range Table {
		if value := setting.Get(s); value != setting.Default && setting.Name != "name" {
			changed = append(changed, setting.Name+" "+value)
		}
	}
	return strings.Join(changed, ", ")
}

// Set reads a value as a person would type it.
func (s Setting) Set(settings *Settings, value string) error {
	if !s.field(settings).set(strings.TrimSpace(value)) {
		return fmt.Errorf("%s must be %s, not %s", s.Name, s.Values(), text.Quote(value))
	}
	return nil
}

// Get writes the value as Set reads it.
func (s Setting) Get(settings Settings) string { return s.field(&settings).get() }

// Values describes what Set accepts.
func (s Setting) Values() string { return s.field(new(Settings)).values() }

func findSetting(word string) (Setting, bool) {
	word = fold(word)
	i := slices.IndexFunc(Table, func(s Setting) bool { return s.Name == word })
	if i < 0 {
		return Setting{}, false
	}
	return Table[i], true
}

// fold gives the plain lower-case form of a word, however it was typed.
func fold(word string) string { return strings.ToLower(width.Fold.String(word)) }

// A field is a member of Settings, with the values that it can take.
type field interface {
	set(value string) (ok bool)
	get() string
	values() string
}

type name struct{ field *string }

func (n name) get() string    { return *n.field }
func (n name) values() string { return "any text" }
func (n name) set(value string) bool {
	*n.field = runewidth.Truncate(text.Printable(value[:min(len(value), 8*nameWidth)]), nameWidth, "...")
	return true
}

type number[T int | time.Duration] struct {
	field           *T
	low, high, unit T
	suffix          string // The unit, which may be typed after the number.
}

func (n number[T]) get() string { return strconv.Itoa(int(*n.field / n.unit)) }
func (n number[T]) values() string {
	return fmt.Sprintf("a whole number from %d to %d", n.low/n.unit, n.high/n.unit)
}
func (n number[T]) set(value string) bool {
	i, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(fold(value), n.suffix)))
	if err != nil || T(i) < n.low/n.unit || T(i) > n.high/n.unit {
		return false
	}
	*n.field = T(i) * n.unit
	return true
}

// optional is a number that may be "none", which is kept as 0.
type optional struct{ number[int] }

func (o optional) values() string { return "none, or " + o.number.values() }
func (o optional) get() string {
	if *o.field == 0 {
		return "none"
	}
	return o.number.get()
}
func (o optional) set(value string) bool {
	if fold(value) == "none" {
		*o.field = 0
		return true
	}
	return o.number.set(value)
}

type choice[T ~uint8] struct {
	field *T
	words []string // In the order of T's constants.
}

func (c choice[T]) get() string    { return c.words[*c.field] }
func (c choice[T]) values() string { return text.Either(c.words) }
func (c choice[T]) set(value string) bool {
	i := slices.Index(c.words, fold(value))
	if i >= 0 {
		*c.field = T(i)
	}
	return i >= 0
}
