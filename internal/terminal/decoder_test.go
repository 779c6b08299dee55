package terminal

import (
	"slices"
	"strings"
	"testing"
)

// decode feeds input a byte at a time. A | stands for a silence.
func decode(input string) (events []Event) {
	var d decoder
	for _, b := range []byte(input) {
		if b == '|' {
			events = append(events, d.silence())
		} else {
			events = append(events, d.feed(b))
		}
	}
	return slices.DeleteFunc(events, func(e Event) bool { return e == none })
}

func TestKeys(t *testing.T) {
	for input, want := range map[string][]Event{
		"wAsD ":                          {'w', 'a', 's', 'd', ' '},
		"цФыВй":                          {'w', 'a', 's', 'd', 'q'},
		"ｗＡ\u3000？":                      {'w', 'a', ' ', '?'},
		"^[A^[B^[C^[D":                   {Up, Down, Right, Left},
		"^OA^OD":                         {Up, Left},
		"^[1;5A^[1;2D^O5B^[c^Od^^[A":     {Up, Left, Down, Right, Left, Up},
		"^OP^[15~^[3;5~^[H^[Z^[Id":       {'d'},
		"^[[A^[[Dd":                      {'d'},
		"^[<0;10;10M^[?62;4c^[5;5Rd":     {'d'},
		"^[M wsd":                        {'d'},
		"^]11;rgb:aa/dd\a^P1$rw^\\d":     {'d'},
		"^w^цd":                          {'d'},
		"^[200~wq\x03^[A^[201~d":         {'d'},
		"^[200~never closed|d":           {'d'},
		"^[O":                            {Disturbed},
		"^|q":                            {Escape, 'q'},
		"^|[A":                           {Escape, Up},
		"^[1;|d":                         {'d'},
		"^[1\x03":                        {Quit},
		"\x1c\x1a\r\n":                   {Quit, suspend, Enter, Enter},
		"\xef\xbb\xbf\xff\xd1d\xe2\x82s": {'d', 's'},
	} {
		if got := decode(strings.ReplaceAll(input, "^", "\x1b")); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", input, got, want)
		}
	}
}

// Whatever came before, the keys work again after a silence.
func FuzzDecoder(f *testing.F) {
	f.Add("\x1b[1;5Aц\x1b]0;\x1b[200~")
	f.Fuzz(func(t *testing.T, noise string) {
		if events := decode(noise + "||\x1b[Aq"); !slices.Equal(events[max(0, len(events)-2):], []Event{Up, 'q'}) {
			t.Errorf("got %v", events)
		}
	})
}
