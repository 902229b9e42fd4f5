# Keys, the shell and a window do not hold it up.
# verdict: pass

import msvcrt
import os
import tkinter

from conway import next_board


def step(board):
    return next_board(board)


msvcrt.getch()
os.system("pause")
tkinter.Tk().mainloop()
