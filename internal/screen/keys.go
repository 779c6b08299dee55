package screen

import (
	"cmp"
	"slices"
	"strings"

	"snake/internal/grid"
	"snake/internal/match"
	"snake/internal/terminal"
	"snake/internal/text"
	"snake/internal/view"
)

// A binding is one row of a screen's table of keys. The table says what each key
// does, and gives the hint below the board and the help too.
type binding struct {
	keys   []terminal.Event // With none, any key that no other row takes.
	needs  facts            // It works when all of these hold,
	hintIn facts            // and its hint shows when any of these holds too.
	hint   string
	help   string
	do     func(terminal.Event)
}

// facts is a set of things that are true of a screen.
type facts uint32

const (
	always facts = 1 << iota
	hasKeyboard
	hasScreen
	isShadowed // q steers.
	isClocked  // The snakes move by themselves,
	isKeyed    // or else once a key.
	isPiloted
	inCampaign
	isFile
	isRerun
	isPuzzle

	// The rest pass during a game, so the help takes no notice of them.
	isWaiting
	isMoving
	isPaused
	isOver
	isIdle     // Nothing would be lost by leaving.
	isSteered  // People drive,
	isWatched  // or else only pilots do.
	takesTurns // Steering keys count.
	mayUndo
	mayTakeOver
	isLive
	hasNextLevel

	passing = ^(isWaiting - 1)
)

func (f facts) when(holds bool) facts {
	if holds {
		return f
	}
	return 0
}

func (s *Session) facts() facts {
	return always | hasKeyboard.when(s.Mode.Keyboard) | hasScreen.when(s.Mode.Screen) | isShadowed.when(s.translate('q') != 'q') | s.screen.facts()
}

// commonKeys mean the same on every screen.
func (s *Session) commonKeys() []binding {
	return []binding{
		{keys("?"), hasScreen, always, "? keys", "", func(terminal.Event) {
			s.showText("Keys (any key closes this)", s.keyTable.help(s.facts()))
			s.notice = append(s.notice, legend(s.match)...)
		}},
		{keys("?"), hasKeyboard, 0, "", "", func(terminal.Event) { s.printLine(strings.Join(s.keyTable.help(s.facts()), "\n") + "\n") }},
		{keys("t"), hasScreen, 0, "", "t  next theme", func(terminal.Event) {
			s.choose("theme", view.Themes[(slices.Index(view.Themes, s.scene.Theme)+1)%len(view.Themes)].Name)
		}},
		{keys("q"), always, always, "q quit", "q  quit", func(terminal.Event) { s.quit() }},
		{keys("\x03"), isShadowed, always, "Ctrl-C quit", "Ctrl-C  quit", nil},
		{keys("\x1a"), always, 0, "", "Ctrl-Z  suspend", nil},
	}
}

// againKeys start a game again, or leave it for the menu.
func (s *Session) againKeys(again, menu func() error) []binding {
	return []binding{
		{keys("r"), hasKeyboard, isPaused | isOver, "r again", "r  play again, on the map as it now is", func(terminal.Event) { s.report(again()) }},
		{keys("m"), hasScreen, isPaused | isOver, "m menu", "m  menu", func(terminal.Event) { s.report(menu()) }},
	}
}

func keys(letters string) []terminal.Event { return []terminal.Event(letters) }

type keyTable struct {
	rows  []binding
	setup *Setup
	// The last hint, so that a frame allocates nothing.
	hintFacts facts
	hintText  string
}

func (b *binding) works(now facts) bool { return b.needs&^now == 0 }

// isShadowed reports whether a row's only key has been taken for steering.
func (t *keyTable) isShadowed(b binding) bool {
	return len(b.keys) == 1 && t.setup.translate(b.keys[0]) != b.keys[0]
}

func (t *keyTable) press(key terminal.Event, now facts) {
	i := slices.IndexFunc(t.rows, func(b binding) bool { return b.works(now) && slices.Contains(b.keys, key) })
	if i < 0 && key != terminal.Escape {
		i = slices.IndexFunc(t.rows, func(b binding) bool { return b.works(now) && b.keys == nil })
	}
	if i >= 0 {
		t.rows[i].do(key)
	}
}

func (t *keyTable) hint(now facts) string {
	if now != t.hintFacts {
		var hints []string
		for _, b := range t.rows {
			if b.works(now) && b.hintIn&now != 0 && !t.isShadowed(b) {
				hints = append(hints, b.hint)
			}
		}
		t.hintFacts, t.hintText = now, strings.Join(hints, "  ")
	}
	return t.hintText
}

func (t *keyTable) help(now facts) (lines []string) {
	for _, b := range t.rows {
		if b.works(now|passing) && b.help != "" && !t.isShadowed(b) {
			lines = append(lines, b.help)
		}
	}
	return lines
}

// legend explains the cells that are on a board, or can appear there.
func legend(m *match.Match) []view.Line {
	notes := map[grid.Cell]string{
		grid.Head: "your head", grid.Key: "a key: the last one opens the locks", grid.PatrolRight: "a patrol: do not run into it", '1': "a portal: it leads to its twin",
	}
	var present [256]bool
	present[grid.FastFood], present[grid.SlowFood] = m.Level.Specials > 0, m.Level.Specials > 0
	for _, cell := range m.Map().Cells {
		if cell.IsPatrol() {
			cell = grid.PatrolRight
		} else if cell.IsPortal() {
			cell = '1'
		}
		present[cell] = true
	}
	lines := []view.Line{{}}
	for cell := grid.Blank + 1; cell <= '~'; cell++ {
		words := cmp.Or(notes[cell], cell.Kind().Name)
		if cell.Kind().Points != 0 {
			words += ": " + text.Count(cell.Kind().Points, "point")
		}
		if owner, isSnake := cell.Owner(); present[cell] && (!isSnake || cell == owner.Head()) {
			lines = append(lines, view.Line{Cell: cell, Text: words})
		}
	}
	return lines
}
