# Nothing says which of them counts.
# verdict: unchecked
# says: disagree

from conway import next_board


def step(board):
    return next_board(board)


def tick(board):
    return next_board(board, births=(2,))
