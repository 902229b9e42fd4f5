# It is told the size as one pair.
# verdict: pass
# says: (board, (rows, columns))

from conway import next_board


def step(board, shape):
    rows, cols = shape
    return next_board(board, size=(rows, cols))
