# The library has no such name.
# verdict: error
# says: no_such

import math


def step(board):
    return math.no_such(board[0][0])
