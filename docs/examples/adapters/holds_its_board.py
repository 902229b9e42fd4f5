"""The assignment: hand in life.py, with a class `Game(size)`.

A game keeps a square grid of 0 and 1 in `cells`, and `move()` advances it by one generation.
Check it with --size square.
"""

import life

game = None


def step(board):
    global game
    # If the board is the game's own last answer, use the same game again. Some mistakes show
    # only in the second move.
    if game is None or [list(row) for row in game.cells] != board:
        game = life.Game(len(board))
        game.cells = [[int(alive) for alive in row] for row in board]
    game.move()
    return game.cells
