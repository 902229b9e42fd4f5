# Its right helper does not count. It may want another form of board.
# verdict: unchecked
# says: --style

from conway import next_board


def compute(board):
    return next_board(board)


def step(board):
    compute(board)
    return board
