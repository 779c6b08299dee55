package pilot

import "snake/internal/grid"

// A hunger counts the moves that a snake has made since its last meal.
type hunger struct {
	game  grid.View
	me    grid.Player
	fedAt int
}

func newHunger(game grid.View, me grid.Player) hunger { return hunger{game, me, game.Moves()} }

// noteMeal must be called once a turn.
func (h *hunger) noteMeal() {
	if h.game.Snake(h.me).Ate() {
		h.fedAt = h.game.Moves()
	}
}

func (h *hunger) sinceMeal() int { return h.game.Moves() - h.fedAt }

// isStarving reports whether the snake could have gone right round the map since it ate.
func (h *hunger) isStarving() bool {
	m := h.game.Map()
	return h.sinceMeal() > 2*(m.Rows+m.Cols)
}
