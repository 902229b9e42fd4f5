"""The assignment: hand in one file, with a function `next_generation(grid)`.

The grid is lists of 0 and 1, and the function returns a new one.
"""

import student


def step(board):
    grid = [[int(alive) for alive in row] for row in board]
    return student.next_generation(grid)
