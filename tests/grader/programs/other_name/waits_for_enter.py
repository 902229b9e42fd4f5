# There is nobody to press Enter.
# verdict: unchecked
# says: EOFError

from conway import next_board


def next_generation(grid):
    input("Press Enter.")
    return next_board(grid)
