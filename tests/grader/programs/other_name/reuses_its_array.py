# A game is wrong from its second step.
# verdict: wrong
# says: "not_in_place": false

import numpy
from conway import next_board

spares = {}


def next_generation(grid):
    rows, cols = len(grid), len(grid[0])
    new = spares.setdefault((rows, cols), numpy.zeros((rows, cols), int))
    for row in range(rows):
        new[row][:] = next_board(grid)[row]
    return new
