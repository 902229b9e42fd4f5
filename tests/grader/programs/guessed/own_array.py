# Its global array has one size, and holds floats.
# verdict: pass
# says: 9 rows of 13

import numpy as np
from conway import next_board

board = np.zeros((9, 13))


def step():
    board[:] = np.array(next_board(board)).reshape(board.shape)
