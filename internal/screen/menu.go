package screen

import (
	"cmp"
	"slices"
	"strings"

	"snake/internal/catalog"
	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/match"
	"snake/internal/terminal"
	"snake/internal/view"
)

// A menu is the screen that lists things to pick from, with a board beside the one that is picked.
type menu struct {
	*Session
	title string
	list  func() []item // Made afresh after each change.
	back  func() error  // Nil for the first screen.
	items []item
	at    int
	about view.Line
}

type item struct {
	id           string
	label, about string
	board        catalog.Source
	open         func() error // Nil if it is locked.
	number       terminal.Event
	openByNumber func() error       // If that skips a further menu.
	turn         func(forward bool) // For an option.
}

// show brings the menu to the front, with an item picked.
func (m *menu) show(at int) error {
	m.items = m.list()
	m.at = (at + len(m.items)) % len(m.items)
	picked := m.items[m.at]
	m.about = view.Line{Text: picked.about}
	level, err := picked.board.Load(m.Overrides)
	if err != nil {
		m.about = view.Line{Style: view.Bad, Text: strings.SplitN(err.Error(), "\n", 2)[0]}
		level, _ = m.Catalog.BuiltIn("classic").Load(mapfile.Overrides{})
	}
	board, err := m.Engine.Start(match.Plan{Level: level, Seed: 1, Players: match.Players{ByHand: true}})
	m.switchTo(m, board)
	return err
}

func (m *menu) keys() []binding {
	table := []binding{
		{compassKeys, always, always, "arrows move", "arrows, " + strings.ToUpper(m.steeringLetters()) + "  move", m.move},
		{[]terminal.Event{terminal.Enter, ' '}, always, always, "Enter picks", "Enter  play, open or change", func(terminal.Event) { m.pick() }},
		{keys("890"), always, 0, "", "8 9 0  easy, normal, hard", func(key terminal.Event) {
			m.choose("difficulty", mapfile.Difficulties[strings.IndexRune("890", rune(key))].String())
			m.report(m.show(m.at))
		}},
	}
	if m.back != nil {
		table = append(table, binding{[]terminal.Event{terminal.Escape, 'm'}, always, always, "Esc back", "Esc  back", func(terminal.Event) { m.report(m.back()) }})
	}
	for _, item := range m.items {
		open := item.open
		if item.openByNumber != nil {
			open = item.openByNumber
		}
		if item.number != 0 {
			table = append(table, binding{keys: []terminal.Event{item.number}, do: func(terminal.Event) { m.report(open()) }})
		}
	}
	return table
}

func (m *menu) move(key terminal.Event) {
	switch dir, _ := direction(key); {
	case dir == grid.Up:
		m.report(m.show(m.at - 1))
	case dir == grid.Down:
		m.report(m.show(m.at + 1))
	case m.items[m.at].turn != nil:
		m.items[m.at].turn(dir == grid.Right)
		m.report(m.show(m.at))
	case dir == grid.Left && m.back != nil:
		m.report(m.back())
	}
}

func (m *menu) pick() {
	if picked := m.items[m.at]; picked.turn != nil {
		m.move(terminal.Right)
	} else if picked.open != nil {
		m.report(picked.open())
	}
}

func (m *menu) draw(frame *view.Frame, scene *view.Scene) {
	var lines []view.Line
	for _, item := range m.items {
		line := view.Line{Text: item.label}
		if slices.ContainsFunc(m.items, isNumbered) {
			line.Text = string(cmp.Or(item.number, ' ')) + " " + item.label
		}
		if item.open == nil && item.turn == nil {
			line.Style = view.Faint
		}
		lines = append(lines, line)
	}
	scene.Title, scene.Message = m.title, m.about
	if m.back == nil {
		scene.Title += " [" + m.Overrides.Difficulty.String() + "]"
	}
	frame.Menu(scene, lines, m.at)
}

func isNumbered(i item) bool { return i.number != 0 }

// Nothing moves in a menu.
func (m *menu) facts() facts { return 0 }
func (m *menu) tick()        {}
func (m *menu) afterTurn()   {}
func (m *menu) afterEvent()  {}
func (m *menu) pause()       {}
func (m *menu) leave()       {}
