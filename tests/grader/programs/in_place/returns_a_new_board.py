# The assignment said to change the old board.
# verdict: wrong
# says: return a new board, when the assignment said to change the old one

from conway import next_board


def update(grid):
    return next_board(grid, "#", " ")
