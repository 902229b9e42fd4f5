# We give it no terminal, so its crash is our doing.
# verdict: unchecked
# says: a terminal

import os

from conway import next_board


def step(board):
    print("-" * os.get_terminal_size().columns)
    return next_board(board, True, False)
