/* A starter for docs/build.md: it only prints the map. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIZE 12
#define MAX_LENGTH 20

/* The world: '*' wall, 'H' head, 'X' body, '$' food and ' ' blank.
   Each row has one more byte, for the 0 that ends a string. */
char board[SIZE][SIZE + 1] = {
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
};

struct point {
    int row, col;
};

/* The snake's cells in order: the tail first, the head at length-1. */
struct point snake[MAX_LENGTH] = {{1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}};
int length = 5;

void print_board(void) {
    for (int row = 0; row < SIZE; row++) {
        printf("%s\n", board[row]);
    }
}

int main(void) {
    print_board();
    struct point head = snake[length - 1];
    printf("The head is at row %d, column %d.\n", head.row, head.col);
    return 0;
}
