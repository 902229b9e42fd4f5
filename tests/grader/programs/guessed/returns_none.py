# We say what we saw.
# verdict: unchecked
# says: returned None and changed no board

from conway import next_board


def step(board):
    next_board(board)
