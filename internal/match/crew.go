package match

import (
	"snake/internal/grid"
	"snake/internal/pilot"
)

// keyboardSeats is how many people fit on one keyboard.
const keyboardSeats = 2

// A Crew says who drives the snakes.
type Crew struct {
	Pilot, Bot *pilot.Kind // Either may be nil.
	Keyboard   bool        // Someone is there to duel them.
}

// driver returns what drives a player's snake, or nil for a person.
func (c Crew) driver(player grid.Player, snakes int) *pilot.Kind {
	switch {
	case c.Pilot == nil && c.Bot == nil && player < keyboardSeats:
		return nil
	case c.Pilot == nil && c.Bot == nil:
		return &pilot.Solver
	case c.Pilot != nil && c.Bot != nil && player == 0:
		return c.Bot
	case player == 0 && snakes > 1 && c.Keyboard:
		return nil
	case c.Pilot != nil:
		return c.Pilot
	default:
		return c.Bot
	}
}

// Name names what drives the first piloted snake, or is empty if people drive.
func (c Crew) Name() string {
	if kind := c.driver(0, 1); kind != nil {
		return kind.Name
	}
	return ""
}
