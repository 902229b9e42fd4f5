# Its class inherits from a window.
# verdict: pass
# says: made from columns and rows

from tkinter import *

from conway import next_board


class Life(Frame):
    def __init__(self, master, width=9, height=9):
        super().__init__(master, relief=SUNKEN)
        self.shape = height, width
        self.cells = [[0] * width] * height

    def update(self):
        self.cells = next_board(self.cells, size=self.shape)
        self.after(9, self.update)
