# The rows of its answer are all one list.
# verdict: wrong
# says: one shared list

from conway import next_board


def step(board):
    after = [[0] * len(board[0])] * len(board)
    for r, row in enumerate(next_board(board)):
        after[r][:] = row
    return after
