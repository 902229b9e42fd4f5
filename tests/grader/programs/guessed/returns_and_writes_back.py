# It returns the answer, and also changes its input.
# verdict: pass

from conway import next_board


def step(board):
    after = next_board(board)
    board[:] = after
    return after
