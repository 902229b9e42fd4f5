# The assignment asked for `step`.
# verdict: error
# says: The work has advance

from conway import next_board


def advance(board):
    return next_board(board, True, False)
