# It returns nothing if no cell changes. Its edges are right.
# verdict: wrong
# says: "edge_cells": true
# says: "score": 0.83

from conway import next_board


def step(board):
    new = next_board(board)
    if new != board:
        return new
