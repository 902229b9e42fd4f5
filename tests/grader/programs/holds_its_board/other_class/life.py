# It lacks the class.
# verdict: error
# says: We looked for the name Game in life.py

from conway import next_board


class Life:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]

    def move(self):
        self.cells = next_board(self.cells)
