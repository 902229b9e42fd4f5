# Its game does not hold up the import.
# verdict: pass

import sys

from conway import next_board


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        self.cells = next_board(self.cells)


game = Game(int(sys.argv[1]))
while True:
    input("Press Enter.")
