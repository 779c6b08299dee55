"""A starter bot: it steps towards the food, if that step is safe.

Run it with: snake arcade --bot "python examples/bot.py"
Your computer may call python "python3" or "py".
"""
import random
import sys

MOVES = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
luck = random.Random(1)  # Seeded, so that a game can be repeated.


def choose(rows):
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    head = next(place for place, cell in cells.items() if cell == "H")
    foods = [place for place, cell in cells.items() if cell in "$!~"]

    def step(place, move):
        return (place[0] + MOVES[move][0]) % len(rows), (place[1] + MOVES[move][1]) % len(rows[0])

    def cost(move):
        r, c = step(head, move)
        fatal = cells[r, c] not in " $!~K"
        risky = any(cells[step((r, c), on)] in "BCD" for on in MOVES)  # A rival may go there too.
        distance = min((abs(r - fr) + abs(c - fc) for fr, fc in foods), default=0)
        # A little luck keeps two such bots from mirroring each other for ever.
        return fatal, risky, distance + 3 * luck.random()

    return min(MOVES, key=cost)


# Each turn brings the board's rows, then an empty line. A row may be all spaces.
while rows := list(iter(lambda: sys.stdin.readline().rstrip("\n"), "")):
    print(choose(rows), flush=True)
