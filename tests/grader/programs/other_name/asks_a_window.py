# The size comes from a stand-in.
# verdict: unchecked
# says: it uses tkinter

import tkinter

from conway import next_board

slider = tkinter.Scale()


def next_generation(grid):
    return next_board(grid, size=(slider.get(), slider.get()))
