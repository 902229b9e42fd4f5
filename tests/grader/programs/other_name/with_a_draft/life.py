# Two files define the function.
# verdict: unchecked
# says: draft.py, life.py

from conway import next_board


def next_generation(grid):
    return next_board(grid)
