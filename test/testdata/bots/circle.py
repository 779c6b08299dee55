"""Goes round a square for ever, and waits for its rival to crash."""
import itertools
import sys

moves = itertools.cycle(["up", "left", "down", "right"])
for line in sys.stdin:
    if line == "\n":
        print(next(moves), flush=True)
