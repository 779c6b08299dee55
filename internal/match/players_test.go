package match

import (
	"testing"

	"snake/internal/grid"
	"snake/internal/pilot"
)

func TestWhoDrivesWhichSnake(t *testing.T) {
	bfs, bot := pilot.Maker{Name: "b"}, pilot.Maker{Name: "o"}
	// A letter for each snake: a person (k), the solver (s), bfs (b) or the bot (o).
	for want, players := range map[string]Players{
		"kkss": {Keyboard: true},
		"kbbb": {Keyboard: true, Drivers: []pilot.Maker{bfs}},
		"bbbb": {Drivers: []pilot.Maker{bfs}},
		"obbb": {Keyboard: true, Drivers: []pilot.Maker{bot, bfs}},
		"b":    {Keyboard: true, Drivers: []pilot.Maker{bfs}},
	} {
		got := ""
		for player := range grid.Player(len(want)) {
			if maker := players.driver(player, len(want)); maker != nil {
				got += maker.Name[:1]
			} else {
				got += "k"
			}
		}
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
