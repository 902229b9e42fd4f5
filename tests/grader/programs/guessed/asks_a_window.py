# Its edges come from a window.
# verdict: unchecked
# says: a value from a window

import tkinter

from conway import next_board

has_walls = tkinter.IntVar()


def step(board):
    return next_board(board, wrap=not has_walls.get())
