"""The assignment: hand in one file, with a function `update(grid)` that returns nothing.

The grid is lists of "#" for alive and " " for dead, and the function changes it.
"""

import student


def step(board):
    grid = [["#" if alive else " " for alive in row] for row in board]
    student.update(grid)
    return [[cell == "#" for cell in row] for row in grid]
