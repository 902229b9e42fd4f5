# It needs an array, though it never imports NumPy.
# verdict: pass
# says: a NumPy array

from conway import next_board


def update(grid):
    grid[:] = next_board(grid, size=grid.shape)
