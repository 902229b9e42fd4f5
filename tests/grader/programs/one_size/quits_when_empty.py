# It ends the program if the board is empty. Its edges are right.
# verdict: error
# says: "edge_cells": true
# says: On an empty board

from conway import next_board


def step(board):
    if not any(map(any, board)):
        raise SystemExit("All dead.")
    return next_board(board)
