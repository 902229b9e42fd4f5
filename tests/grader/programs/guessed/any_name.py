# Its name does not say that it is the step.
# verdict: pass
# says: lists of 0 and 1

from conway import next_board


def siguiente(board):
    return next_board(board)
