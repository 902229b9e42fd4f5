# The board comes back in a tuple.
# verdict: pass
# says: lists of 0 and 1

from conway import next_board


def step(board):
    after = next_board(board)
    return sum(map(sum, after)), after
