# Nor does a blank board.
# verdict: wrong
# says: "score": 0.0
# says: "edge_cells": false


def step(board):
    return [[False] * len(row) for row in board]
