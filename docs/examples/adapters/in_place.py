"""The assignment: hand in one file, with a function `update(grid)` that returns nothing.

The grid is lists of "#" for alive and " " for dead, and the function changes it.
"""

import student

grid = []


def as_board(grid):
    return [[cell == "#" for cell in row] for row in grid]


def step(board):
    global grid
    # If the board is the function's own last answer, give it that same grid, as a game would.
    # Some mistakes show only in the second step.
    if as_board(grid) != board:
        grid = [["#" if alive else " " for alive in row] for row in board]
    student.update(grid)
    return as_board(grid)
