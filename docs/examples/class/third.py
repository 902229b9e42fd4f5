"""No answer yet."""


def next_generation(grid):
    return grid
