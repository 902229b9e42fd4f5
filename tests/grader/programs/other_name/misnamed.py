# verdict: error
# says: We looked for the name next_generation in misnamed.py
# says: The work has next_gen.

from conway import next_board


def next_gen(grid):
    return next_board(grid)
