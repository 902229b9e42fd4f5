# Its dict has a key for each cell, dead or alive.
# verdict: pass
# says: a dict of 0 and 1

from conway import AROUND


def step(board):
    after = {}
    for (row, col), alive in board.items():
        count = sum(board.get((row + down, col + right), 0) for down, right in AROUND)
        after[row, col] = int(count == 3 or (count == 2 and alive == 1))
    return after
