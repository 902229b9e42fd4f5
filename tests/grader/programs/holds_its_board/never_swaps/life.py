# After one move, its two boards are the same lists.
# verdict: wrong
# says: its own last result

from conway import next_board


class Game:
    def __init__(self, size):
        self.cells = [[0] * size for _ in range(size)]
        self.spare = [[0] * size for _ in range(size)]

    def move(self):
        for row in range(len(self.cells)):
            self.spare[row] = next_board(self.cells)[row]
        self.cells = self.spare
