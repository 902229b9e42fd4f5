# Its right helper must not pass for it.
# verdict: unchecked
# says: called compute, but returned None

from conway import next_board


def compute(board):
    return next_board(board)


def step(board):
    compute(board)
