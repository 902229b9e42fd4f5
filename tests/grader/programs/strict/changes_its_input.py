# The assignment forbids that.
# verdict: wrong
# says: changed its input
# says: "score": 0.88

from conway import next_board


def step(board):
    after = next_board(board, True, False)
    board[:] = after
    return after
