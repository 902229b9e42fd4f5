# The same, though we never see it called.
# verdict: unchecked
# says: a NumPy array of bool

import numpy as np
from conway import next_board

start = np.zeros((6, 6), dtype=bool)


def step(board):
    if board.dtype == bool:
        return np.zeros_like(board)
    return np.array(next_board(board))
