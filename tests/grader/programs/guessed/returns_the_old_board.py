# Its right helper must not pass for it.
# verdict: wrong
# says: "score": 0.0
# says: Look at step

from conway import next_board


def compute(board):
    return next_board(board)


def step(board):
    compute(board)
    return board
