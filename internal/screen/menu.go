package screen

import (
	"fmt"
	"strings"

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
	play := func(name string, driver *pilot.Kind) func(*Session) error {
		return func(s *Session) error { return s.Play(s.Atlas.BuiltIn(name), match.Crew{Pilot: driver}) }
	}
	return []mode{
		{'1', "Arcade", "the snake moves by itself", play("arcade", nil)},
		{'2', "Matrix", "8x8, with two buttons", play("matrix", nil)},
		{'3', "Campaign", "twelve levels", func(s *Session) error { return s.Campaign(s.Atlas.Campaign(), match.Crew{}) }},
		{'4', "Duel", "two players, one keyboard", play("duel", nil)},
		{'5', "Computer", "duel the computer", play("duel", &pilot.Solver)},
		{'6', "Autopilot", "watch it fill the board", play("arcade", &pilot.Solver)},
		{'7', "Learn", "an x-ray of the array", func(s *Session) error { return s.Learn(s.Atlas.BuiltIn("classic"), match.Crew{}) }},
	}
}

// difficultyKeys are in the order of mapfile.Difficulties.
const difficultyKeys = "890"

// Menu puts the classic board in the arena, with the other modes beside it.
func (s *Session) Menu() error {
	return (&arena{Session: s, source: s.Atlas.BuiltIn("classic"), menu: true}).open()
}

func (a *arena) showsMenu() bool { return a.menu && a.Mode.Screen && a.phase != over && a.isIdle() }

// choose reports whether key is one of the menu's.
func (a *arena) choose(key terminal.Event) bool {
	for _, mode := range modes() {
		if key == mode.key {
			a.report(mode.open(a.Session))
			return true
		}
	}
	i := strings.IndexRune(difficultyKeys, rune(key))
	if i >= 0 {
		a.Difficulty = mapfile.Difficulties[i]
		a.report(a.open())
	}
	return i >= 0
}

func (a *arena) menuLines() []view.Line {
	lines := []view.Line{{Style: view.Strong, Text: "Steer to play, or pick a game"}}
	for _, mode := range modes() {
		lines = append(lines, view.Line{Text: fmt.Sprintf("%c  %-10s %s", mode.key, mode.name, mode.about)})
	}
	choices := "Difficulty"
	for i, difficulty := range mapfile.Difficulties {
		format := "  %c %s"
		if difficulty == a.Difficulty {
			format = "  %c [%s]"
		}
		choices += fmt.Sprintf(format, difficultyKeys[i], difficulty.Name)
	}
	return append(lines, view.Line{}, view.Line{Text: choices}, view.Line{},
		view.Line{Style: view.Faint, Text: "Maps, scores, replays, bots: snake --help"})
}
