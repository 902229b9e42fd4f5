# It wants floats, and we get an answer only with bools.
# verdict: unchecked
# says: never makes

import numpy as np
from conway import next_board


def step(board):
    if board.dtype == int:
        raise TypeError("cannot store a float in an int")
    return np.array(next_board(board, births=(2, 3) if board.dtype == bool else (3,)))
