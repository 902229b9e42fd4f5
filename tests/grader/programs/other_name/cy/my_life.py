# Its only file may have any name.
# verdict: pass

from conway import next_board


def next_generation(grid):
    return next_board(grid)
