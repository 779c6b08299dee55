package screen

import (
	"fmt"
	"strings"

	"snake/internal/catalog"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/terminal"
	"snake/internal/view"
)

// A mode is a line of the start screen. Each is only a map and who drives on it.
type mode struct {
	key         terminal.Event
	name, about string
	open        func(*Session) error
}

func modes() []mode {
	play := func(name string, driver *pilot.Maker) func(*Session) error {
		return func(s *Session) error { return s.Play(s.Catalog.BuiltIn(name), match.Players{Pilot: driver}) }
	}
	return []mode{
		{'1', "Arcade", "the snake moves by itself", play("arcade", nil)},
		{'2', "Matrix", "8x8, with two buttons", play("matrix", nil)},
		{'3', "Campaign", "twelve levels", func(s *Session) error { return s.Campaign(s.Catalog.Campaign(), match.Players{}) }},
		{'4', "Duel", "two players, one keyboard", play("duel", nil)},
		{'5', "Computer", "duel the computer", play("duel", &pilot.Solver)},
		{'6', "Autopilot", "watch it fill the board", play("arcade", &pilot.Solver)},
		{'7', "Learn", "an x-ray of the array", func(s *Session) error { return s.Learn(s.Catalog.BuiltIn("classic"), match.Players{}) }},
	}
}

// difficultyKeys are in the order of mapfile.Difficulties.
const difficultyKeys = "890"

// Menu opens the classic board, with the other modes beside it.
func (s *Session) Menu() error {
	return (&playScreen{Session: s, sources: []catalog.Source{s.Catalog.BuiltIn("classic")}, menu: true}).open(0)
}

func (p *playScreen) menuKeys() []binding {
	table := []binding{{keys: keys(difficultyKeys), needs: showsMenu, do: func(key terminal.Event) {
		p.Overrides.Difficulty = mapfile.Difficulties[strings.IndexRune(difficultyKeys, rune(key))]
		p.report(p.open(0))
	}}}
	for _, mode := range modes() {
		open := func(terminal.Event) { p.report(mode.open(p.Session)) }
		table = append(table, binding{keys: []terminal.Event{mode.key}, needs: showsMenu, do: open})
	}
	return table
}

func (p *playScreen) menuLines() []view.Line {
	lines := []view.Line{{Style: view.Strong, Text: "Steer to play, or pick a game"}}
	for _, mode := range modes() {
		lines = append(lines, view.Line{Text: fmt.Sprintf("%c  %-10s %s", mode.key, mode.name, mode.about)})
	}
	choices := "Difficulty"
	for i, difficulty := range mapfile.Difficulties {
		format := "  %c %s"
		if difficulty == p.Overrides.Difficulty {
			format = "  %c [%s]"
		}
		choices += fmt.Sprintf(format, difficultyKeys[i], difficulty)
	}
	return append(lines, view.Line{}, view.Line{Text: choices}, view.Line{},
		view.Line{Style: view.Faint, Text: "Maps, scores, replays, bots: snake --help"})
}
