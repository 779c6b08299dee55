package terminal

import "time"

// Next waits for a key, or for the deadline if there is one. Without a keyboard
// nobody is watching the clock, so a deadline comes at once.
func (t *Terminal) Next(deadline time.Time) Event {
	for {
		if t.isQuitting() || t.failure != nil {
			return Quit
		}
		// A tick goes before waiting keys, but never twice running: neither can starve the other.
		if !deadline.IsZero() && (!t.Keyboard || !t.ticked && !time.Now().Before(deadline)) {
			t.ticked = true
			return Tick
		}
		t.ticked = false
		switch event := t.nextKey(deadline); {
		case event == suspend && t.Keyboard:
			return t.suspend()
		case event == none, event == suspend:
		case t.Keyboard || event != Enter && event != Escape && event != Disturbed:
			return event
		}
	}
}

func (t *Terminal) nextKey(deadline time.Time) Event {
	if len(t.unread) == 0 && t.script != nil {
		return Quit
	}
	if len(t.unread) == 0 {
		t.flush()
		patience := t.keys.patience()
		giveUp := t.lastByte.Add(patience)
		if patience > 0 && (deadline.IsZero() || giveUp.Before(deadline)) {
			deadline = giveUp
		}
		n, event := t.read(t.buffer[:], deadline)
		if n == 0 {
			if event == none && patience > 0 && !time.Now().Before(giveUp) {
				return t.keys.silence()
			}
			return event
		}
		t.unread, t.lastByte = t.buffer[:n], time.Now()
	}
	for len(t.unread) > 0 {
		event := t.keys.feed(t.unread[0])
		t.unread = t.unread[1:]
		if event != none {
			return event
		}
	}
	return none
}
