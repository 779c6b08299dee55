package match

import (
	"fmt"
	"io"

	"snake/internal/grid"
	"snake/internal/pilot"
)

// keyboardSeats is how many people fit on one keyboard.
const keyboardSeats = 2

// Players says who drives the snakes.
type Players struct {
	Drivers  []pilot.Maker     // They take the snakes in order, and the last takes the rest.
	Keyboard bool              // Someone is there to duel a lone driver.
	ByHand   bool              // The caller steers every snake.
	Stderr   func(line string) // Takes what bots write there. If it is nil, Remarks has it.
}

func DrivenBy(drivers ...pilot.Maker) Players { return Players{Drivers: drivers} }

// driver returns what drives a player's snake, or nil for a person.
func (p Players) driver(player grid.Player, snakes int) *pilot.Maker {
	switch {
	case p.Drivers == nil && (player < keyboardSeats || p.ByHand):
		return nil
	case p.Drivers == nil:
		return &pilot.Solver
	case len(p.Drivers) == 1 && player == 0 && snakes > 1 && p.Keyboard:
		return nil
	}
	return &p.Drivers[min(int(player), len(p.Drivers)-1)]
}

// Name names what drives the first piloted snake, or is empty if people drive.
func (p Players) Name() string {
	if maker := p.driver(0, 1); maker != nil {
		return maker.Name
	}
	return ""
}

// A seat is one snake's place at the controls.
type seat struct {
	maker   *pilot.Maker // Nil for a person.
	pilot   pilot.Pilot  // Nil until it is made.
	dir     grid.Dir
	decided bool
	failure error
}

func (m *Match) seatPlayers() error {
	if drivers := len(m.Players.Drivers); drivers > len(m.seats) {
		const advice = `try the map "duel", or "snake league"`
		return fmt.Errorf("%d bots and pilots need a snake each, and this map has %d; %s", drivers, len(m.seats), advice)
	}
	for i := range m.seats {
		m.seats[i].maker = m.Players.driver(grid.Player(i), len(m.seats))
		if err := m.makePilot(grid.Player(i)); err != nil {
			m.Close()
			return err
		}
	}
	return nil
}

func (m *Match) makePilot(player grid.Player) (err error) {
	if seat := &m.seats[player]; seat.maker != nil && seat.pilot == nil {
		seat.pilot, err = seat.maker.New(m.Playable, player)
		if bot, ok := seat.pilot.(*pilot.Bot); ok {
			bot.Listen(func(line string) { m.hear(player, line) })
		}
	}
	return err
}

// Ready asks each pilot for its next direction, once. It is false while a bot
// is still thinking, and when the game is over.
func (m *Match) Ready() bool {
	if m.Over() || m.IsRewound() {
		return !m.Over()
	}
	isThinking := false
	for player := range grid.Player(len(m.seats)) {
		if m.ask(player) == pilot.ErrThinking {
			isThinking = true
		}
	}
	if isThinking {
		return false
	}
	// A failure ends the game only now, so that who failed does not depend on who was quicker.
	for i := range m.seats {
		if seat := &m.seats[i]; seat.decided && seat.failure != nil {
			m.Failure = seat.failure
			m.Stop(grid.Error)
			return false
		}
	}
	return true
}

// ask gets a decision from a player's pilot, if one is still needed.
func (m *Match) ask(player grid.Player) error {
	seat := &m.seats[player]
	if seat.maker == nil || seat.decided || m.Snake(player).Crashed {
		return nil
	}
	err := m.makePilot(player)
	if err == nil {
		seat.dir, err = seat.pilot.Next()
	}
	if err != pilot.ErrThinking {
		seat.decided = true
		seat.failure = err
	}
	return err
}

// FailureOf says why a player's pilot gave no direction when it was last asked.
func (m *Match) FailureOf(player grid.Player) error { return m.seats[player].failure }

// Await waits for the bots, and reports whether there is a turn to play.
func (m *Match) Await() bool {
	for !m.Over() {
		if m.Ready() {
			return true
		}
	}
	return false
}

// People counts the living snakes that wait for keys.
func (m *Match) People() int {
	n := 0
	for i, seat := range m.seats {
		if seat.maker == nil && !m.Snake(grid.Player(i)).Crashed {
			n++
		}
	}
	return n
}

func (m *Match) IsPiloted(player grid.Player) bool { return m.seats[player].maker != nil }

// TakeOver hands a snake to a person.
func (m *Match) TakeOver(player grid.Player) {
	m.seats[player].dismiss()
	m.seats[player].maker = nil
}

func (m *Match) Close() {
	for i := range m.seats {
		m.seats[i].dismiss()
	}
}

func (s *seat) dismiss() {
	if bot, ok := s.pilot.(io.Closer); ok {
		bot.Close()
	}
	s.pilot = nil
	s.decided = false
}
