package terminal

import (
	"unicode"

	"snake/internal/text"
)

// An Event is a key, as its lower-case character, or one of the constants below.
type Event rune

const (
	none Event = -iota - 1
	Up
	Right
	Down
	Left
	Escape
	Tick      // The deadline has come.
	Disturbed // The window was resized or lost focus, or the game was suspended.
	Quit      // Ctrl-C, a signal, a hang-up or the end of the input.
	suspend
)

const Enter Event = '\r'

// russian gives the letters that the keys we use type on a Russian or Ukrainian layout.
var russian = [...][2]rune{
	{'ц', 'w'}, {'ф', 'a'}, {'ы', 's'}, {'і', 's'}, {'в', 'd'},
	{'р', 'h'}, {'о', 'j'}, {'л', 'k'}, {'д', 'l'},
	{'й', 'q'}, {'к', 'r'}, {'з', 'p'}, {'е', 't'}, {'г', 'u'}, {'м', 'v'},
	{'ь', 'm'}, {'т', 'n'}, {'и', 'b'}, {'ч', 'x'},
}

// Key returns the event for a character, whatever the case or the input method.
func Key(r rune) Event {
	switch r {
	case 0x03, 0x1c: // Ctrl-C and Ctrl-\ are plain bytes in raw mode,
		return Quit
	case 0x1a: // and so is Ctrl-Z.
		return suspend
	case '\n':
		return Enter
	case '\uFEFF': // Some shells begin a pipe with a BOM.
		return none
	}
	r = unicode.ToLower(text.Narrow(r))
	for _, pair := range russian {
		if r == pair[0] {
			return Event(pair[1])
		}
	}
	return Event(r)
}
