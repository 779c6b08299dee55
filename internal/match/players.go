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
		return fmt.Errorf(`%d bots and pilots need a snake each, and this map has %d; try the map "duel", or "snake league"`, drivers, len(m.seats))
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
// is still thinking, and when the game is over. A failure ends the game only once all have
// answered, so that who failed does not depend on who was quicker.
func (m *Match) Ready() bool {
	ready := true
	for i := range m.seats {
		seat := &m.seats[i]
		if seat.maker == nil || seat.decided || m.Over() || m.IsRewound() || m.Snake(grid.Player(i)).Crashed {
			continue
		}
		err := m.makePilot(grid.Player(i))
		if err == nil {
			seat.dir, err = seat.pilot.Next()
		}
		seat.decided = err != pilot.ErrThinking
		ready = ready && seat.decided
		if seat.decided {
			seat.failure = err
		}
	}
	for i := 0; ready && !m.Over() && !m.IsRewound() && i < len(m.seats); i++ {
		if seat := &m.seats[i]; seat.decided && seat.failure != nil {
			m.Failure = seat.failure
			m.Stop(grid.Error)
		}
	}
	return ready && !m.Over()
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

func (m *Match) Living() int {
	n := 0
	for player := range grid.Player(m.Snakes()) {
		if !m.Snake(player).Crashed {
			n++
		}
	}
	return n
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

// Distances shows the search of the first pilot that has one to show, or is nil.
func (m *Match) Distances() func(grid.Point) (distance int, reached bool) {
	for _, seat := range m.seats {
		if seeker, ok := seat.pilot.(*pilot.Seeker); ok && !m.Over() {
			seeker.Search()
			return seeker.Distance
		}
	}
	return nil
}

// Paths adds to points the cells that the pilots mean to enter, as far as food.
func (m *Match) Paths(points []grid.Point) []grid.Point {
	board := m.Map()
	for i, seat := range m.seats {
		snake := m.Snake(grid.Player(i))
		if seat.pilot == nil || snake.Crashed || m.Over() {
			continue
		}
		p := snake.Head()
		for move := m.Moves(); m.Recorded && move < len(m.Recording.Turns) && !board.Cells[p].IsFood(); move++ {
			p = board.Next(p, m.Recording.Turns[move][i])
			points = append(points, p)
		}
		if board.Cells[p].IsFood() {
			continue
		}
		if seat.decided {
			points = append(points, board.Next(p, seat.dir))
		}
		points = append(points, seat.pilot.Path()...)
	}
	return points
}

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
	s.pilot, s.decided = nil, false
}
