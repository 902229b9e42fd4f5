# It makes two generations in one call.
# verdict: unchecked
# says: by hand

from conway import next_board


def step(board):
    return next_board(next_board(board))
