# Its right helper does not count.
# verdict: wrong
# says: is a return missing?

from conway import next_board


def compute(board):
    return next_board(board, True, False)


def step(board):
    compute(board)
