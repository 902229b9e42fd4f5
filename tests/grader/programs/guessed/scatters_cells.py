# What it does has nothing to do with Life.
# verdict: unchecked
# says: is far from the right one

import random


def update(board):
    for row in board:
        row[:] = [random.randrange(2) for _ in row]
