# It may change the board and return nothing.
# verdict: pass

from conway import next_board


def step(board):
    board[:] = next_board(board)
