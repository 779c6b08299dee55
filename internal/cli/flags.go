package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"snake/internal/catalog"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/screen"
	"snake/internal/shell"
	"snake/internal/text"
)

// options are what the command line asked for.
type options struct {
	screen.Setup
	loop    func(screen.Console, *screen.Session)
	args    []string
	room    *catalog.Source
	given   []givenFlag
	drivers []pilot.Maker // In the order given.
	games   int
	moves   *string

	json, csv, help, version bool
}

// A group is a set of flags that commands take or refuse together.
type group uint16

const (
	settings group = 1 << iota // One for each setting of a map.
	driving
	sizing
	playing
	recording
	entering
	showing
	benching
	reporting
	always
)

// An option is one flag. Without a value it is a switch. The error of set says
// what the value must be.
type option struct {
	name, value, help string
	group             group
	set               func(o *options, value string) error
}

type givenFlag struct {
	option
	text string
}

const (
	maxGames = 1_000_000
	maxSeed  = 1<<63 - 1 - maxGames
	maxRoom  = mapfile.MaxSide - 2 // The walls count towards the limit.
)

// flags defines every flag but the settings, for parsing, help and the manual.
var flags = []option{
	{"seed", "N", "Repeat a game: the same seed gives the same food and obstacles", driving, func(o *options, value string) error {
		n, err := text.Number(value, -maxSeed, maxSeed)
		o.Seed = (*match.Seed)(&n)
		return err
	}},
	{"difficulty", "NAME", "easy, normal or hard: a tick of 150, 100 or 70 per cent. It also picks the opponent of the menu's Computer", settings, remembered("difficulty")},
	{"theme", "NAME", "ascii, blocks or emoji", showing, remembered("theme")},
	{"sound", "", "Ring the bell on eating", showing, remembered("sound")},
	{"keys", "LETTERS", "The letters for up, left, down and right, such as zqsd. They lose their other meanings", showing, remembered("keys")},
	{"size", "WxH", "In place of MAP, an empty room with a lone head and classic rules", sizing, func(o *options, value string) error {
		w, h, _ := strings.Cut(strings.ToLower(value), "x")
		width, badWidth := text.Number(w, 1, maxRoom)
		height, badHeight := text.Number(h, 1, maxRoom)
		if badWidth != nil || badHeight != nil {
			return fmt.Errorf("a width and a height from 1 to %d, such as 30x20", maxRoom)
		}
		o.room = new(catalog.Room(int(width), int(height)))
		return nil
	}},
	{"pilot", "NAME", "Let an autopilot play: bfs, astar, cycle or solver, or an opponent for a duel: easy, normal or hard", driving, func(o *options, value string) error {
		maker, err := text.Choose(value, slices.Concat(pilot.Makers, pilot.Opponents))
		o.drivers = append(o.drivers, maker)
		return err
	}},
	{"bot", "COMMAND", "Let your program play: it reads boards and answers up, down, left or right. Repeat it for more snakes", driving, func(o *options, value string) error {
		o.drivers = append(o.drivers, pilot.BotMaker(value))
		return required(value, "a command")
	}},
	{"bots", "DIR", "For league: enter every program and .py file in a folder", entering, func(o *options, value string) error {
		commands := shell.Programs(value)
		for _, command := range commands {
			o.drivers = append(o.drivers, pilot.BotMaker(command))
		}
		if commands == nil {
			return errors.New("a folder with programs or .py files in it")
		}
		return nil
	}},
	{"moves", "KEYS", "Play these keys, such as ddss, in place of the keyboard, and print each board", playing, func(o *options, value string) error {
		o.moves = &value
		return nil
	}},
	{"record", "FILE", "Save the games as a replay; for league, in a folder", recording, func(o *options, value string) error {
		o.Record = value
		return required(value, "a file's name")
	}},
	{"games", "N", fmt.Sprintf("How many seeds to play: %d for bench and %d for league, if not set", benchGames, leagueGames), benching, func(o *options, value string) error {
		n, err := text.Number(value, 1, maxGames)
		o.games = int(n)
		return err
	}},
	{"csv", "", "Print the table for a spreadsheet", reporting, toggle(func(o *options) *bool { return &o.csv })},
	{"json", "", "Print one line of JSON for each game or program", reporting, toggle(func(o *options) *bool { return &o.json })},
	{"help", "", "Print this help", always, toggle(func(o *options) *bool { return &o.help })},
	{"version", "", "Print the version", always, toggle(func(o *options) *bool { return &o.version })},
}

// settingFlags makes a flag of each setting.
func settingFlags() (flags []option) {
	for _, setting := range mapfile.Table {
		flags = append(flags, option{setting.Name, "VALUE", setting.Help, settings, func(o *options, value string) error {
			return o.Overrides.Add(setting.Name, value)
		}})
	}
	return flags
}

func required(value, what string) error {
	if strings.TrimSpace(value) == "" {
		return errors.New(what)
	}
	return nil
}

// remembered overrides an option that the screen remembers.
func remembered(name string) func(*options, string) error {
	return func(o *options, value string) error {
		o.Flagged = append(o.Flagged, name)
		return screen.FindOption(name).Set(&o.Setup, value)
	}
}

func toggle(field func(*options) *bool) func(*options, string) error {
	return func(o *options, value string) (err error) {
		*field(o), err = text.Bool(value)
		return err
	}
}
