# A generator of the next rows.
# verdict: pass
# says: lists of 0 and 1

from conway import next_board


def advance(board):
    yield from next_board(board)
