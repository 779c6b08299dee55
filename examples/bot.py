"""A starter bot: it steps towards the food, if that step is safe.

Run it with: snake arcade --bot 'python3 examples/bot.py'
"""
import sys

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def choose(rows):
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    head = next(place for place, cell in cells.items() if cell == "H")
    foods = [place for place, cell in cells.items() if cell in "$!~"]

    def cost(move):
        r = (head[0] + MOVES[move][0]) % len(rows)
        c = (head[1] + MOVES[move][1]) % len(rows[0])
        fatal = cells[r, c] not in " $!~K"
        return fatal, min((abs(r - fr) + abs(c - fc) for fr, fc in foods), default=0)

    return min(MOVES, key=cost)


# Each turn brings the board's rows, then an empty line. A row may be all spaces.
while rows := list(iter(lambda: sys.stdin.readline().rstrip("\n"), "")):
    print(choose(rows), flush=True)
