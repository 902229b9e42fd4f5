# It fills in a second board.
# verdict: pass
# says: new board

from conway import next_board


def step(old, new):
    new[:] = next_board(old)
