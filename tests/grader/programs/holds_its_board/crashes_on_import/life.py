# We skip its last line, and say so.
# verdict: pass
# says: We skipped line 16 of life.py, because it raised NameError

from conway import next_board


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        self.cells = next_board(self.cells)


GLIDER = Pattern(".X./..X/XXX")
