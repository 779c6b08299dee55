"""A starter for docs/build.md: it only prints the map."""
import random
import sys

SIZE = 12
MAX_LENGTH = 20

# The world: "*" wall, "H" head, "X" body, "$" food and " " blank.
# Each row is a list, because a string cannot be changed in place.
board = [
    list("************"),
    list("*XXXXH     *"),
    list("*          *"),
    list("*          *"),
    list("*          *"),
    list("*          *"),
    list("*       $  *"),
    list("*          *"),
    list("*          *"),
    list("*          *"),
    list("*          *"),
    list("************"),
]

# The snake's cells in order, each (row, col): the tail first, the head at length-1.
snake = [None] * MAX_LENGTH
snake[:5] = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5)]
length = 5


def print_board():
    for row in range(SIZE):
        print("".join(board[row]))


print_board()
row, col = snake[length - 1]
print(f"The head is at row {row}, column {col}.")
