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
	needs  facts            // It works when all of these hold.
	do     func()
	doKey  func(terminal.Event) // In place of do, if it matters which key it was.
	hint   string
	hintIn facts // If set, the hint shows only when one of these holds.
	help   string
}

func keys(list ...terminal.Event) []terminal.Event { return list }

// facts is a set of things that are true of a screen.
type facts uint32

const (
	hasKeyboard facts = 1 << iota
	hasScreen
	qSteers
	isClocked // The snakes move by themselves,
	isKeyed   // or else once a key.
	isPiloted
	inCampaign
	isFile
	isRerun
	isPuzzle

	// The rest pass during a game, so the help takes no notice of them.
	isWaiting
	isMoving
	isPaused
	isLive
	isOver
	isIdle     // Nothing would be lost by leaving.
	isSteered  // People drive,
	isWatched  // or else only pilots do.
	takesTurns // Steering keys count.
	mayUndo
	mayTakeOver
	mayChooseLevel
	hasNextLevel

	passing = ^(isWaiting - 1)
)

func (f *facts) add(fact facts, holds bool) {
	if holds {
		*f |= fact
	}
}

func (f facts) has(all facts) bool { return f&all == all }

func (s *Session) facts() facts {
	f := s.screen.facts()
	f.add(hasKeyboard, s.Mode.Keyboard)
	f.add(hasScreen, s.Mode.Screen)
	f.add(qSteers, s.translate('q') != 'q')
	return f
}

// commonKeys mean the same on every screen.
func (s *Session) commonKeys() []binding {
	const ctrlC, ctrlZ = 0x03, 0x1a // The terminal deals with these.
	return []binding{
		{keys: keys('?'), needs: hasKeyboard, do: s.showHelp, hint: "? keys"},
		{keys: keys('t'), needs: hasScreen, do: s.nextTheme, help: "t  next theme"},
		{keys: keys('q'), do: s.quit, hint: "q quit", help: "q  quit"},
		{keys: keys(ctrlC), needs: qSteers, hint: "Ctrl-C quit", help: "Ctrl-C  quit"},
		{keys: keys(ctrlZ), help: "Ctrl-Z  suspend"},
	}
}

func (s *Session) nextTheme() {
	next := (slices.Index(view.Themes, s.scene.Theme) + 1) % len(view.Themes)
	s.choose("theme", view.Themes[next].Name)
}

// againKeys start a game again, or leave it for the menu.
func (s *Session) againKeys(again, menu func() error) []binding {
	return []binding{
		{keys: keys('r'), needs: hasKeyboard, do: s.reporting(again),
			hint: "r again", hintIn: isPaused | isOver, help: "r  play again, on the map as it now is"},
		{keys: keys('m'), needs: hasScreen, do: s.reporting(menu),
			hint: "m menu", hintIn: isPaused | isOver, help: "m  menu"},
	}
}

// A keyTable is the bindings of the screen in front. The first row that fits a key takes it.
type keyTable struct {
	rows  []binding
	setup *Setup

	// The last hint is kept, so that a frame allocates nothing.
	hintFacts facts
	hintText  string
}

func (t *keyTable) press(key terminal.Event, now facts) {
	i := slices.IndexFunc(t.rows, func(b binding) bool { return now.has(b.needs) && slices.Contains(b.keys, key) })
	if i < 0 && key != terminal.Escape {
		i = slices.IndexFunc(t.rows, func(b binding) bool { return now.has(b.needs) && b.keys == nil })
	}
	switch {
	case i < 0:
	case t.rows[i].do != nil:
		t.rows[i].do()
	default:
		t.rows[i].doKey(key)
	}
}

// offers reports whether a row works, and its only key has not been taken for steering.
func (t *keyTable) offers(b binding, now facts) bool {
	isTaken := len(b.keys) == 1 && t.setup.translate(b.keys[0]) != b.keys[0]
	return now.has(b.needs) && !isTaken
}

func (t *keyTable) hint(now facts) string {
	if now == t.hintFacts {
		return t.hintText
	}
	var hints []string
	for _, b := range t.rows {
		isTimely := b.hintIn == 0 || b.hintIn&now != 0
		if b.hint != "" && isTimely && t.offers(b, now) {
			hints = append(hints, b.hint)
		}
	}
	t.hintFacts = now
	t.hintText = strings.Join(hints, "  ")
	return t.hintText
}

func (t *keyTable) help(now facts) (lines []string) {
	for _, b := range t.rows {
		if b.help != "" && t.offers(b, now|passing) {
			lines = append(lines, b.help)
		}
	}
	return lines
}
