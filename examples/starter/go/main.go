// A starter for docs/build.md: it only prints the map.
package main

import "fmt"

const size = 12
const maxLength = 20

// board is the world: '*' wall, 'H' head, 'X' body, '$' food and ' ' blank.
var board [size][size]byte

var drawing = [size]string{
	"************",
	"*XXXXH     *",
	"*          *",
	"*          *",
	"*          *",
	"*          *",
	"*       $  *",
	"*          *",
	"*          *",
	"*          *",
	"*          *",
	"************",
}

type point struct{ row, col int }

// snake holds the snake's cells in order: the tail first, the head at length-1.
var snake = [maxLength]point{{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}}
var length = 5

func main() {
	for row := range size {
		copy(board[row][:], drawing[row])
	}
	printBoard()
	head := snake[length-1]
	fmt.Printf("The head is at row %d, column %d.\n", head.row, head.col)
}

func printBoard() {
	for row := range size {
		fmt.Println(string(board[row][:]))
	}
}
