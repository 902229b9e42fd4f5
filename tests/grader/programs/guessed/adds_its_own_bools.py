# It is right on ints, but its own board is bools.
# verdict: unchecked
# says: a NumPy array of bool

import numpy as np


def step(board):
    rows, cols = board.shape
    padded = np.pad(board, 1)
    total = np.zeros_like(board)
    for down in range(3):
        for right in range(3):
            total = total + padded[down : down + rows, right : right + cols]
    return (total == 3) | ((board == 1) & (total == 4))


step(np.zeros((6, 6), dtype=bool))
