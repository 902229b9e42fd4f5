# A file that it imports does not compile.
# verdict: error
# says: colours.py, line 1

import colours
from conway import next_board


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        self.cells = next_board(self.cells)
