# A blank board earns nothing, and tells us nothing about the edges.
# verdict: wrong
# says: "score": 0.0
# says: "edge_cells": null


def step(board):
    return [[False] * len(row) for row in board]
