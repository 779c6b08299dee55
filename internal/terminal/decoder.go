package terminal

import (
	"bytes"
	"time"
	"unicode/utf8"
)

const (
	esc = 0x1b
	// escapeWait is the silence after which an ESC was the Esc key itself.
	escapeWait = 50 * time.Millisecond
	// sequenceWait is the silence after which the rest of a sequence is not coming.
	sequenceWait = time.Second
)

// A decoder turns bytes into keys. It takes them one at a time, so it does not
// matter how they are split across reads.
type decoder struct {
	state   state
	held    []byte // The parameters of a sequence, or the start of a character.
	opener  byte   // The [ or O after ESC.
	skip    int
	pasting bool
}

type state uint8

const (
	ground   state = iota
	escaped        // After ESC.
	lingers        // After ESC and a silence: only a slow arrow still belongs to it.
	control        // After ESC [ or ESC O.
	skipping       // In the bytes that a few sequences have after their last one.
	inString       // After ESC ], ESC P and the like, up to BEL or ESC \.
)

// feed returns the event that b completes, or none.
func (d *decoder) feed(b byte) Event {
	event := d.step(b)
	if d.pasting { // A stray paste must not steer or quit.
		return none
	}
	return event
}

func (d *decoder) step(b byte) Event {
	was := d.state
	d.state = ground
	switch {
	case b == esc:
		d.state = escaped
		d.held = d.held[:0]
	case was == inString && b == '\a':
	case b < ' ':
		d.held = d.held[:0]
		return Key(rune(b))
	case (was == escaped || was == lingers) && (b == '[' || b == 'O'):
		d.state = control
		d.opener = b
	case was == inString, was == escaped && bytes.IndexByte([]byte("]P_^X"), b) >= 0:
		d.state = inString
	case was == control:
		return d.control(b)
	case was == skipping:
		d.skip--
		if d.skip > 0 {
			d.state = skipping
		}
	default:
		d.held = append(d.held, b)
		if !utf8.FullRune(d.held) {
			d.state = was
			return none
		}
		r, _ := utf8.DecodeLastRune(d.held)
		d.held = d.held[:0]
		if was != escaped && r != utf8.RuneError { // ESC and a character is that key with Alt.
			return Key(r)
		}
	}
	return none
}

// control reads on in a control sequence. Its last byte says what it is, so an
// arrow is an arrow with any modifiers.
func (d *decoder) control(b byte) Event {
	if b < '@' {
		const kept = 8 // No sequence that we know has more.
		d.state = control
		d.held = append(d.held[:min(len(d.held), kept)], b)
		return none
	}
	parameters := d.held
	d.held = d.held[:0]
	switch {
	case b == '[' && len(parameters) == 0: // F1 to F5 on the Linux console.
		d.state, d.skip = skipping, 1
	case b == 'M' && len(parameters) == 0 && d.opener == '[': // A mouse that another program left on.
		d.state, d.skip = skipping, 3
	case b >= 'A' && b <= 'D':
		return arrows[b-'A']
	case b >= 'a' && b <= 'd' && len(parameters) == 0: // rxvt, with Shift or Ctrl.
		return arrows[b-'a']
	case b == 'O' && len(parameters) == 0: // Focus was lost.
		return Disturbed
	case b == '~' && string(parameters) == "200":
		d.pasting = true
	case b == '~' && string(parameters) == "201":
		d.pasting = false
	}
	return none
}

var arrows = [...]Event{Up, Down, Right, Left}

// patience is how long to wait for the next byte before calling silence, or 0
// if nothing is unfinished.
func (d *decoder) patience() time.Duration {
	switch {
	case d.state == escaped:
		return escapeWait
	case d.state != ground || d.pasting:
		return sequenceWait
	}
	return 0
}

// silence gives up on what is unfinished.
func (d *decoder) silence() Event {
	if d.state == escaped && !d.pasting {
		d.state = lingers
		return Escape
	}
	*d = decoder{held: d.held[:0]}
	return none
}
