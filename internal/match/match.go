// Package match joins a game to its dice, its pilots and its recording. Screens
// and bench both play through it, which is why a seed gives both the same game.
package match

import (
	"errors"
	"io"

	"snake/internal/grid"
	"snake/internal/mapfile"
	"snake/internal/pilot"
	"snake/internal/replay"
)

// hunger times the number of cells is how many moves pilots may go without food.
const hunger = 10

// A Plan is all that decides a match, apart from the keys.
type Plan struct {
	Engine mapfile.Engine
	Level  *mapfile.Level
	Seed   Seed
	Crew   Crew
	Stage  replay.Stage
	Taped  bool // Keep the moves, to undo or to record.
}

// A Match is a game in play. Close it to stop its bots.
type Match struct {
	grid.Game
	Plan
	Tape    *replay.Tape // Nil unless Taped.
	Failure error        // Why the ending is grid.Error.
	Cells   int          // Where food can appear.

	seats    []seat
	lastMeal int
}

// A seat is one snake's place at the controls.
type seat struct {
	pilot   pilot.Pilot // Nil for a person.
	dir     grid.Dir
	decided bool
	crashed bool
}

func Start(plan Plan) (*Match, error) {
	if plan.Crew.Bot != nil && plan.Crew.Pilot != nil && len(plan.Level.Snakes) == 1 {
		return nil, errors.New("a bot and a pilot need a snake each; try the map \"duel\"")
	}
	m := &Match{Plan: plan}
	m.setOut()
	for _, fertile := range m.Fertile() {
		if fertile {
			m.Cells++
		}
	}
	return m, m.seatPilots()
}

// setOut starts the game. The same seed gives the same obstacles and food.
func (m *Match) setOut() {
	dice := m.Seed.dice()
	level := withObstacles(m.Level, dice)
	chance := foodChance(level.Specials, dice)
	if m.Taped {
		m.Tape = &replay.Tape{Level: level, Stage: m.Stage}
		chance = m.Tape.Note(chance)
	}
	m.Game = m.Engine(level, chance)
}

func (m *Match) seatPilots() (err error) {
	m.seats, m.lastMeal = make([]seat, m.Snakes()), m.Moves()
	for i := range m.seats {
		player := grid.Player(i)
		m.seats[i].crashed = !m.Snake(player).Alive()
		if kind := m.Crew.driver(player, len(m.seats)); kind != nil {
			if m.seats[i].pilot, err = kind.New(m.Game, player); err != nil {
				m.Close()
				return err
			}
		}
	}
	return nil
}

// Ready asks each pilot for its next direction, once. It is false while a bot
// is still thinking, and when the game is over.
func (m *Match) Ready() bool {
	ready := !m.Over()
	for i := range m.seats {
		seat := &m.seats[i]
		if seat.pilot == nil || seat.decided || seat.crashed || m.Over() {
			continue
		}
		var err error
		seat.dir, err = seat.pilot.Next()
		seat.decided = err == nil
		ready = ready && seat.decided
		if err != nil && !errors.Is(err, pilot.ErrThinking) {
			m.Failure = err
			m.Stop(grid.Error)
		}
	}
	return ready
}

// Turn plays a turn, once Ready is true. people holds the directions that the keys chose.
func (m *Match) Turn(people grid.Turn) {
	for i := range m.seats {
		if seat := &m.seats[i]; seat.pilot != nil {
			people[i], seat.decided = seat.dir, false
		}
	}
	m.play(people)
	for i := range m.seats {
		if seat := &m.seats[i]; !seat.crashed {
			outcome := m.Snake(grid.Player(i)).Outcome
			seat.crashed = outcome == grid.Crashed
			if outcome == grid.Ate {
				m.lastMeal = m.Moves()
			}
		}
	}
	if m.Moves()-m.lastMeal >= hunger*m.Cells && m.People() == 0 && !m.Over() {
		m.Stop(grid.Stuck)
	}
}

func (m *Match) play(dirs grid.Turn) {
	if m.Taped {
		m.Tape.Add(dirs)
	}
	m.Game.Turn(dirs)
}

// Undo takes the last turn back by playing all the others again. That is quick,
// needs no second copy of the rules, and leaves the dice just as they were.
func (m *Match) Undo() error {
	turns := m.Tape.Turns
	m.Close()
	m.setOut()
	for _, dirs := range turns[:max(0, len(turns)-1)] {
		m.play(dirs)
	}
	m.Failure = nil
	return m.seatPilots()
}

func (m *Match) Over() bool { return m.Result().Ending != grid.Playing }

// People counts the living snakes that wait for keys.
func (m *Match) People() int {
	n := 0
	for _, seat := range m.seats {
		if seat.pilot == nil && !seat.crashed {
			n++
		}
	}
	return n
}

// Pilot returns a player's pilot, or nil for a person.
func (m *Match) Pilot(player grid.Player) pilot.Pilot { return m.seats[player].pilot }

// Paths adds to points the cells that the pilots mean to enter.
func (m *Match) Paths(points []grid.Point) []grid.Point {
	for i, seat := range m.seats {
		if seat.pilot == nil || seat.crashed || m.Over() {
			continue
		}
		if seat.decided {
			points = append(points, m.Map().Next(m.Snake(grid.Player(i)).Head(), seat.dir))
		}
		points = append(points, seat.pilot.Path()...)
	}
	return points
}

// TakeOver hands a snake to a person.
func (m *Match) TakeOver(player grid.Player) {
	m.dismiss(player)
	m.seats[player].pilot = nil
}

func (m *Match) Close() {
	for i := range m.seats {
		m.dismiss(grid.Player(i))
	}
}

func (m *Match) dismiss(player grid.Player) {
	if bot, ok := m.seats[player].pilot.(io.Closer); ok {
		bot.Close()
	}
}
