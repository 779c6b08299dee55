// Package lanes is the autopilot for rooms made of 2x2 blocks and halves of them. It keeps to
// one-way lanes, where a single comparison tells whether a move is safe, and spends its
// time on finding paths that are short and leave the body compact.
//
// Its words:
//
//	zone    a block, or a gap: the cells round a corner where four blocks meet, or round a piece of wall
//	knot    the head has entered a zone that the body touches, other than where the body left it.
//	        A body with no knot can fill the room; the tail undoes a knot by leaving that zone
//	aim     a guess at when the path will reach food, and at how long a knot may outlast that meal
//	sprawl  the sides that a path leaves bare, each counted for as many moves as it stays so
//
// Its files, in reading order:
//
//	room.go, lanes.go  lay the lanes in the snake's direction, and number the zones
//	body.go            the knot test; trying moves and taking them back
//	solver.go          plan once a food; with no plan, make safe moves
//	search.go          bisect for the earliest aim that can be met, then try the other way at each fork
//	guide.go           the distance to food through the cells that the tail will have left in time
//	walk.go            follow the guide when late, and lie against the body when early
//	shape.go           a path costs its length plus its sprawl
//	escape.go          eat while still in a knot, given two separate routes that outlast it
//	corner.go          the cell that an odd by odd room has over
//
// On 30x30, knots on the way to food save about 2,000 moves a game, knots that outlast a meal about
// 1,500, and pricing the shape about 2,000. Several times as much search saves 2% at most.
package lanes
