"""Looks one move ahead for both snakes, and counts the cells that it reaches first. It needs walls all round."""
import sys


def lead(free, steps, mine, theirs):
    if mine == theirs:
        return -len(free)
    mine, theirs, total = {mine}, {theirs}, 0
    while mine or theirs:
        free = free - mine - theirs
        total += len(mine) - len(theirs)
        mine = {p + step for p in mine for step in steps} & free
        theirs = {p + step for p in theirs for step in steps} & free
    return total


def choose(rows):
    cells, width = "".join(rows), len(rows[0])
    names = {-width: "up", 1: "right", width: "down", -1: "left"}
    free = {p for p, cell in enumerate(cells) if cell in " $!~"}
    head, rival = cells.index("H"), cells.index("B")
    replies = [rival + step for step in names if rival + step in free] or [rival]
    safe = [step for step in names if head + step in free]
    return names[max(safe, default=1, key=lambda step: min(lead(free, names, head + step, reply) for reply in replies))]


rows = []
for line in sys.stdin:
    if line == "\n":
        print(choose(rows), flush=True)
        rows = []
    else:
        rows.append(line)
