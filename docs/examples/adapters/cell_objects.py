"""The assignment: hand in a class `World(rows, cols)` that has a grid of `Cell` objects.

The grid is in `cells`. Each cell has `set_alive(alive)` and `is_alive()`. The world's method
`update()` advances it by one generation.
"""

import student

world = None


def as_board(world):
    return [[cell.is_alive() for cell in row] for row in world.cells]


def step(board):
    global world
    # If the board is the world's own last answer, use the same world again. Some mistakes show
    # only in the second step.
    if world is None or as_board(world) != board:
        world = student.World(len(board), len(board[0]))
        for r, row in enumerate(board):
            for c, alive in enumerate(row):
                world.cells[r][c].set_alive(alive)
    world.update()
    return as_board(world)
