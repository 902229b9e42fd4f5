# The cells are right, but they are in the wrong places.
# verdict: wrong
# says: "slip": "an upside-down answer"
# says: "births": true

from conway import next_board


def next_generation(grid):
    return next_board(grid)[::-1]
