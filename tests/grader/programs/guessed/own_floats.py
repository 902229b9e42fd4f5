# Its own board is floats, and it would fail on ints or bools.
# verdict: pass
# says: a NumPy array

import numpy as np
from conway import next_board


def step(board):
    board *= 1.0
    return np.array(next_board(board), dtype=float)


step(np.zeros((6, 6)))
