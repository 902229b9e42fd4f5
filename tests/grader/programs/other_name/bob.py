# It forgets to return.
# verdict: wrong

from conway import next_board


def next_generation(grid):
    next_board(grid)
