# After one step, its spare rows are the rows of the grid.
# verdict: wrong
# says: its own last result

from conway import next_board

spare = []


def update(grid):
    if len(spare) != len(grid) or spare[0] is not grid[0]:
        spare[:] = [list(row) for row in grid]
    for row in range(len(grid)):
        spare[row][:] = next_board(grid, "#", " ")[row]
    grid[:] = spare
