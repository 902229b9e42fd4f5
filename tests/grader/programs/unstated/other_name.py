# We do not try other functions.
# verdict: unchecked
# says: The work has advance

from conway import next_board


def advance(board):
    return next_board(board)
