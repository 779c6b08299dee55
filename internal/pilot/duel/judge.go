package duel

// Merits are counted in cells.
const (
	raceMeal = 10_000  // With a goal, food matters far more than ground.
	growMeal = 300     // With none, length only helps to fence the rival in.
	trapped  = 200_000 // Having less room than length.
)

const (
	patience    = 20  // A meal this many turns away is worth half.
	leadShare   = 18  // With no goal, a lead of more than the area over this is only a risk.
	stepsAMeal  = 100 // Coming this many steps nearer to food is worth a meal.
	marksAVisit = 16  // Clearing this many marks is as much work as visiting a cell.
)

// judge shares the free cells out. Both snakes spread a step at a time, and a
// cell goes to the first that reaches it.
func (b *board) judge(pos position) int {
	clear(b.reached)
	var room, meal [2]int
	for side, head := range pos.heads {
		b.edges[side] = append(b.edges[side][:0], head)
	}
	// The first to spread gets the tied cells. Claiming them wins races, and giving way is safer.
	order := [...]int{rival, me}
	if b.appetite == raceMeal {
		order = [...]int{me, rival}
	}
	for turn := pos.turn + 1; len(b.edges[me])+len(b.edges[rival]) > 0; turn++ {
		for _, side := range order {
			foundFood := b.spread(&pos, side, turn)
			room[side] += len(b.edges[side])
			if foundFood && meal[side] == 0 {
				meal[side] = b.mealWorth(side, turn)
			}
		}
	}
	b.visits += len(b.cells)/marksAVisit + room[me] + room[rival]
	merit := room[me] - room[rival] + pos.gain + meal[me] + meal[rival]
	if b.appetite > 0 && pos.meals[me] == 0 {
		// Without this pull, a rival that only stands guard could keep me from food for ever.
		merit -= b.appetite / stepsAMeal * int(b.cells[pos.heads[me]].toFood)
	}
	if room[me] < b.lengths[me] {
		merit -= trapped
	}
	if room[rival] < b.lengths[rival] {
		merit += trapped / 4 // Never worth being trapped for.
	}
	return merit
}

// spread moves the edge of a side's ground one step outwards.
func (b *board) spread(pos *position, side, turn int) (foundFood bool) {
	next := b.edges[spare][:0]
	for _, p := range b.edges[side] {
		for _, q := range &b.around[p] {
			if !b.reached[q] && b.isFree(pos, q, turn) {
				b.reached[q] = true
				next = append(next, q)
				foundFood = foundFood || b.cells[q].isFood
			}
		}
	}
	b.edges[side], b.edges[spare] = next, b.edges[side]
	return foundFood
}

// mealWorth is what it means to me that a side eats on a turn.
func (b *board) mealWorth(side, turn int) int {
	worth := b.appetite * patience / (patience + turn)
	if side == rival {
		return -max(worth, 0) / 2 // Guarding food matters less than eating it.
	}
	return worth
}

// chooseAppetite says what a meal is worth. Below zero, the snake goes round food.
func (b *board) chooseAppetite() int {
	switch {
	case b.game.Goal() > 0:
		return raceMeal
	case b.lengths[me] < b.lengths[rival]+b.game.Area()/leadShare:
		return growMeal
	}
	return -growMeal / 4
}
