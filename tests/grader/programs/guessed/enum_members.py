# The cells are members of an Enum.
# verdict: pass
# says: ALIVE

import enum

from conway import next_board


class State(enum.Enum):
    DEAD = 1
    ALIVE = 2


def step(board):
    return next_board(board, State.ALIVE, State.DEAD)
