package screen

import (
	"slices"
	"strings"

	"snake/internal/terminal"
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
	isClocked // The snakes move by themselves,
	isKeyed   // or else once a key.
	isPiloted
	inCampaign
	isFile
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
	mayRestart
	mayUndo
	hasNextLevel
	showsMenu

	passing = ^(isWaiting - 1)
)

func (f facts) when(holds bool) facts {
	if holds {
		return f
	}
	return 0
}

func (s *Session) facts() facts {
	return always | hasKeyboard.when(s.Mode.Keyboard) | hasScreen.when(s.Mode.Screen) | s.screen.facts()
}

// commonKeys mean the same on every screen.
func (s *Session) commonKeys() []binding {
	return []binding{
		{keys("?"), hasScreen, always, "? keys", "", func(terminal.Event) {
			s.show("Keys (any key closes this)", s.keyTable.help(s.facts()))
		}},
		{keys("t"), hasScreen, 0, "", "t  next theme", func(terminal.Event) {
			s.Theme = view.Themes[(slices.Index(view.Themes, s.scene.Theme)+1)%len(view.Themes)]
		}},
		{keys("q"), always, always, "q quit", "q  quit    Ctrl-Z  suspend", func(terminal.Event) { s.quit() }},
	}
}

// againKeys start a game again, or leave it for the menu.
func (s *Session) againKeys(again func() error) []binding {
	return []binding{
		{keys("r"), hasKeyboard, isPaused | isOver, "r again", "r  read the map and play again", func(terminal.Event) { s.report(again()) }},
		{keys("m"), hasScreen, isPaused | isOver, "m menu", "m  menu", func(terminal.Event) { s.report(s.Menu()) }},
	}
}

func keys(letters string) []terminal.Event { return []terminal.Event(letters) }

type keyTable struct {
	rows []binding
	// The last hint, so that a frame allocates nothing.
	hintFacts facts
	hintText  string
}

func (b *binding) works(now facts) bool { return b.needs&^now == 0 }

func (t *keyTable) press(key terminal.Event, now facts) {
	i := slices.IndexFunc(t.rows, func(b binding) bool { return b.works(now) && slices.Contains(b.keys, key) })
	if i < 0 {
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
			if b.works(now) && b.hintIn&now != 0 {
				hints = append(hints, b.hint)
			}
		}
		t.hintFacts, t.hintText = now, strings.Join(hints, "  ")
	}
	return t.hintText
}

func (t *keyTable) help(now facts) (lines []string) {
	for _, b := range t.rows {
		if b.works(now|passing) && b.help != "" {
			lines = append(lines, b.help)
		}
	}
	return lines
}
