# It forgets to return.
# verdict: wrong
# says: Look at next_generation (bob.py, line 8)

from conway import next_board


def next_generation(grid):
    next_board(grid)
