# Here every import loses the function.
# verdict: error
# says: its step is 0, not a function

from conway import next_board


def step(board):
    return next_board(board, True, False)


step = 0
