# With no step, the guesser looks for one.
# verdict: pass
# says: "guessed": true

from conway import next_board


def advance(board):
    return next_board(board, True, False)
