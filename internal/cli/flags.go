package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snake/internal/atlas"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/text"
	"snake/internal/view"
)

// Options are what the command line asked for.
type Options struct {
	Args       []string
	Settings   []mapfile.Adjust
	Difficulty mapfile.Difficulty
	Seed       *match.Seed
	Room       *atlas.Source
	Crew       match.Crew
	Theme      *view.Theme
	Sound      bool
	Record     string
	Games      int
	JSON       bool

	help, version bool
}

// Adjust applies the setting flags, which override a map's file.
func (o *Options) Adjust(settings *mapfile.Settings) {
	for _, adjust := range o.Settings {
		adjust(settings)
	}
}

// A Group is a set of flags that commands take or refuse together.
type Group uint8

const (
	Settings Group = 1 << iota // One for each setting of a map.
	Driving
	Sizing
	Recording
	Showing
	Benching
	always
)

// A Flag is an option of the command line. Without a Value it is a switch.
type Flag struct {
	Name, Value, Help string
	group             Group
	set               func(o *Options, value string) error
}

const (
	defaultGames, maxGames = 100, 1_000_000
	maxSeed                = 1<<63 - 1 - maxGames
	maxRoom                = mapfile.MaxSide - 2 // The walls count towards the limit.
)

// Flags defines every flag but the settings, for parsing, help and the manual.
var Flags = []Flag{
	{"seed", "N", "Repeat a game: the same seed gives the same food and obstacles", Driving, func(o *Options, value string) error {
		n, err := number(value, -maxSeed, maxSeed)
		o.Seed = (*match.Seed)(&n)
		return err
	}},
	{"difficulty", "NAME", "easy, normal or hard: a tick of 150, 100 or 70 per cent", Settings, func(o *Options, value string) (err error) {
		o.Difficulty, err = pick(value, mapfile.Difficulties, func(d mapfile.Difficulty) string { return d.Name })
		return err
	}},
	{"theme", "NAME", "ascii, blocks or emoji", Showing, func(o *Options, value string) (err error) {
		o.Theme, err = pick(value, view.Themes, func(t *view.Theme) string { return t.Name })
		return err
	}},
	{"sound", "", "Ring the bell on eating", Showing, toggle(func(o *Options) *bool { return &o.Sound })},
	{"size", "WxH", "In place of MAP, an empty room with a lone head and classic rules", Sizing, func(o *Options, value string) error {
		w, h, _ := strings.Cut(strings.ToLower(value), "x")
		width, badWidth := number(w, 1, maxRoom)
		height, badHeight := number(h, 1, maxRoom)
		if badWidth != nil || badHeight != nil {
			return fmt.Errorf("a width and a height from 1 to %d, such as 30x20", maxRoom)
		}
		o.Room = new(atlas.Room(int(width), int(height)))
		return nil
	}},
	{"pilot", "NAME", "Let an autopilot play: bfs, astar, cycle or solver", Driving, func(o *Options, value string) error {
		kind, err := pick(value, pilot.Kinds, func(k pilot.Kind) string { return k.Name })
		o.Crew.Pilot = &kind
		return err
	}},
	{"bot", "COMMAND", "Let your program play: it reads boards and answers up, down, left or right", Driving, func(o *Options, value string) error {
		o.Crew.Bot = new(pilot.BotKind(value))
		return required(value, "a command")
	}},
	{"record", "FILE", "Save the games as a replay", Recording, func(o *Options, value string) error {
		o.Record = value
		return required(value, "a file's name")
	}},
	{"games", "N", fmt.Sprintf("For bench: how many games, %d if not set", defaultGames), Benching, func(o *Options, value string) error {
		n, err := number(value, 1, maxGames)
		o.Games = int(n)
		return err
	}},
	{"json", "", "For bench: print one line of JSON a game", Benching, toggle(func(o *Options) *bool { return &o.JSON })},
	{"help", "", "Print this help", always, toggle(func(o *Options) *bool { return &o.help })},
	{"version", "", "Print the version", always, toggle(func(o *Options) *bool { return &o.version })},
}

// settingFlags makes a flag of each setting.
func settingFlags() (flags []Flag) {
	for _, setting := range mapfile.Table {
		flags = append(flags, Flag{setting.Name, "VALUE", setting.Help, Settings, func(o *Options, value string) error {
			if setting.Set(new(mapfile.Settings), value) != nil {
				return errors.New(setting.Values())
			}
			o.Settings = append(o.Settings, func(s *mapfile.Settings) { setting.Set(s, value) })
			return nil
		}})
	}
	return flags
}

// The errors of the functions below say what the value must be.

func number(value string, low, high int64) (int64, error) {
	n, err := strconv.ParseInt(value, 10, 64)
	if err != nil || n < low || n > high {
		return 0, fmt.Errorf("a whole number from %d to %d", low, high)
	}
	return n, nil
}

func pick[T any](value string, choices []T, name func(T) string) (T, error) {
	var names []string
	for _, choice := range choices {
		names = append(names, name(choice))
	}
	if i := slices.Index(names, strings.ToLower(value)); i >= 0 {
		return choices[i], nil
	}
	return choices[0], errors.New(text.Either(names))
}

func required(value, what string) error {
	if strings.TrimSpace(value) == "" {
		return errors.New(what)
	}
	return nil
}

func toggle(field func(*Options) *bool) func(*Options, string) error {
	return func(o *Options, value string) (err error) {
		if *field(o), err = strconv.ParseBool(value); err != nil {
			return errors.New("true or false")
		}
		return nil
	}
}
