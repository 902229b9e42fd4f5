# The cells are right, but they are in the wrong places.
# verdict: wrong
# says: "slip": "a mirrored answer"
# says: "births": true

from conway import next_board


def next_generation(grid):
    return [row[::-1] for row in next_board(grid)]
