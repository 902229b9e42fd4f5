# Every real game crashes at its first step.
# verdict: error
# says: IndexError
# says: "edge_cells": true

from conway import next_board

history = []


def step(board):
    history.append(board)
    if history[-2] == board:
        print("Nothing changed.")
    return next_board(board)
