"""The assignment: hand in one file, with a function `next_generation(grid)`.

The grid is lists of 0 and 1, and the function returns a new one.
"""

import student

grid = None


def step(board):
    global grid
    # If the board is the function's own last answer, give it that same grid, as a game would.
    # Some mistakes show only in the second step.
    if grid is None or [list(row) for row in grid] != board:
        grid = [[int(alive) for alive in row] for row in board]
    grid = student.next_generation(grid)
    return grid
