# The cells are right, but they are in the wrong places.
# verdict: wrong
# says: "slip": "a transposed answer"
# says: "births": true

from conway import next_board


def next_generation(grid):
    return [list(column) for column in zip(*next_board(grid))]
