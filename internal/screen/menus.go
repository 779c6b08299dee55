package screen

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"snake/internal/catalog"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/pilot"
	"snake/internal/store"
	"snake/internal/text"
)

// The items that games are remembered under, where that is not their map's name.
const myMaps, versusComputer, autopilot, xray = "my maps", "computer", "autopilot", "learn"

var opponents = map[mapfile.Difficulty]pilot.Maker{mapfile.Easy: pilot.Easy, mapfile.Normal: pilot.Normal, mapfile.Hard: pilot.Hard}

// itemFor finds the item that a built-in map belongs to.
func itemFor(name string, players match.Players) string {
	family, _, _ := strings.Cut(strings.ToLower(name), "-")
	switch {
	case players.Name() == "":
		return family
	case family == "duel":
		return versusComputer
	}
	return autopilot
}

// Menu opens the first screen, on the last game played. With no screen it plays classic.
func (s *Session) Menu() error {
	if !s.Mode.Screen {
		return s.Play(s.Catalog.BuiltIn("classic"), match.Players{})
	}
	return s.menuAt(s.options.Last)
}

func (s *Session) menuAt(id string) error {
	m := &menu{Session: s, title: "SNAKE", list: s.games}
	return m.show(max(0, slices.IndexFunc(s.games(), func(i item) bool { return i.id == id })))
}

// submenu returns what opens a list that belongs to an item of the first screen.
func (s *Session) submenu(id, title string, list func() []item) func() error {
	return func() error {
		return (&menu{Session: s, title: title, list: list, back: func() error { return s.menuAt(id) }}).show(0)
	}
}

// games is the first screen. Each game is only a map, and who drives on it.
func (s *Session) games() []item {
	builtIn := s.Catalog.BuiltIn
	play := func(name string, drivers ...pilot.Maker) func() error {
		return func() error { return s.Play(builtIn(name), match.DrivenBy(drivers...)) }
	}
	// The opponent is picked as the game opens, since a key can change the difficulty on any menu.
	playComputer := func(name string) func() error {
		return func() error { return s.Play(builtIn(name), match.DrivenBy(opponents[s.Overrides.Difficulty])) }
	}
	playFriend := func(name string) func() error { return play(name) }
	arenas := func(start func(name string) func() error) func() []item {
		return func() []item {
			return []item{
				{label: "Pillars", about: "A walled arena with some cover", board: builtIn("duel"), open: start("duel")},
				{label: "No walls", about: "Every edge leads to the opposite one", board: builtIn("duel-open"), open: start("duel-open")},
				{label: "Portals", about: "Two halves, and short cuts between them", board: builtIn("duel-portals"), open: start("duel-portals")},
			}
		}
	}
	levels := func(c func() catalog.Campaign) func() error {
		return func() error { return s.pickLevel(c(), match.Players{}, -1) }
	}
	return []item{
		{id: "classic", label: "Classic", about: "The original: one move a key", board: builtIn("classic"), open: play("classic")},
		{id: "arcade", number: '1', label: "Arcade", about: "The snake moves by itself", board: builtIn("arcade"), open: play("arcade")},
		{id: "open", label: "No walls", about: "Arcade, where every edge leads to the opposite one", board: builtIn("open"), open: play("open")},
		{id: "matrix", number: '2', label: "Matrix", about: "8x8, with two buttons", board: builtIn("matrix"), open: play("matrix")},
		{id: "level", number: '3', label: "Campaign", about: "24 levels, with three stars to win in each", board: builtIn("level-02"),
			open: levels(s.Catalog.Campaign), openByNumber: func() error { return s.Campaign(s.Catalog.Campaign(), match.Players{}) }},
		{id: "puzzle", label: "Puzzles", about: "No clock and no luck: find the shortest way", board: builtIn("puzzle-20"), open: levels(s.Catalog.Puzzles)},
		{id: "duel", number: '4', label: "Duel", about: "Two players on one keyboard, first to three rounds", board: builtIn("duel"),
			open: s.submenu("duel", "Duel", arenas(playFriend)), openByNumber: play("duel")},
		{id: versusComputer, number: '5', label: "Computer", about: "Duel the computer", board: builtIn("duel-portals"),
			open: s.submenu(versusComputer, "Computer", arenas(playComputer)), openByNumber: playComputer("duel")},
		{id: autopilot, number: '6', label: "Autopilot", about: "Watch it fill the board", board: builtIn("arcade"), open: play("arcade", pilot.Solver)},
		{id: xray, number: '7', label: "Learn", about: "An x-ray of the array", board: builtIn("classic"),
			open: func() error { return s.Learn(builtIn("classic"), match.Players{}) }},
		{id: myMaps, label: "My maps", about: "The files and folders that you have played", board: builtIn("level-05"), open: s.submenu(myMaps, "My maps", s.played)},
		{id: "records", label: "Records", about: "Your best games", board: builtIn("level-01"), open: s.showRecords},
		{id: "options", label: "Options", about: "Theme, difficulty, sound and keys", board: builtIn("level-06"), open: s.submenu("options", "Options", s.optionItems)},
	}
}

func (s *Session) played() (items []item) {
	for _, path := range s.options.Played {
		source := catalog.File(path)
		i := item{label: text.Clip(source.Name, 20), about: text.Printable(path), board: source, open: func() error { return s.Play(source, match.Players{}) }}
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			folder, err := catalog.Folder(path)
			i.label, i.open = i.label+string(filepath.Separator), func() error { return err }
			if err == nil {
				i.board, i.open = folder.Levels[0], func() error { return s.pickLevel(folder, match.Players{}, -1) }
			}
		}
		items = append(items, i)
	}
	if items == nil {
		return []item{{label: "None yet", about: `Draw one with "snake edit mine.txt"`, board: s.Catalog.BuiltIn("classic")}}
	}
	return items
}

func (s *Session) optionItems() (items []item) {
	abouts := map[string]string{
		"theme": "auto is blocks, but ascii at one move a key", "difficulty": "How fast the snake is, and how well the computer duels",
		"sound": "The bell, on eating", "keys": "Up, left, down and right. The flag --keys takes any four",
	}
	for _, option := range Options {
		now := option.get(&s.Setup)
		shown := strings.NewReplacer("true", "on", "false", "off").Replace(now)
		items = append(items, item{
			label: fmt.Sprintf("%-11s%-6s", option.Name, shown), about: abouts[option.Name], board: s.Catalog.BuiltIn("level-06"),
			turn: func(forward bool) {
				i := slices.Index(option.offered, now) + 1
				if !forward {
					i += len(option.offered) - 2
				}
				s.choose(option.Name, option.offered[i%len(option.offered)])
			},
		})
	}
	return items
}

// pickLevel opens the level picker at a level, or with -1 at the first that is still to be won.
func (s *Session) pickLevel(levels catalog.Campaign, players match.Players, at int) error {
	p, err := s.openCampaign(levels, players)
	if err != nil {
		return err
	}
	return p.pickLevel(at)
}

func (p *playScreen) pickLevel(at int) error {
	c, stars := p.campaign, 0
	var items []item
	for i, source := range c.Levels {
		progress, name := c.progress[i], runewidth.FillRight(text.Clip(c.keys[i].Name, 15), 15)
		level := item{label: fmt.Sprintf("%2d %s %-3s", i+1, name, strings.Repeat("*", progress.Best.Stars)), about: "Win the level before it first", board: source}
		if c.isReached(i) {
			level.about, level.open = describeBest(progress), func() error { return p.open(i) }
		}
		items, stars = append(items, level), stars+progress.Best.Stars
	}
	if at < 0 {
		at = c.firstToWin()
	}
	title := fmt.Sprintf("%s %d/%d stars", c.Name, stars, 3*len(items))
	back := func() error { return p.menuAt(p.item()) }
	return (&menu{Session: p.Session, title: title, list: func() []item { return items }, back: back}).show(at)
}

func describeBest(p store.Progress) string {
	switch {
	case p.Best.Moves > 0:
		return "Best: " + text.Count(p.Best.Moves, "move")
	case p.Best.Direct > 0:
		return fmt.Sprintf("Best: %d points, %d%% direct", p.Best.Points, p.Best.Direct)
	case p.Won:
		return "Won"
	}
	return "Not won yet"
}

func (s *Session) showRecords() error {
	table, err := Records(s.ScoresFile, s.Catalog)
	if err == nil {
		s.showText("Records", strings.Split(strings.TrimSpace(table), "\n"))
	}
	return err
}
