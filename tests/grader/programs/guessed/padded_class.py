# Its class makes a larger board than it is asked for.
# verdict: pass
# says: 20 rows of 20

from conway import next_board


class Game:
    def __init__(self, size):
        self.board = [[0] * (size + 2) for _ in range(size + 2)]

    def step(self):
        self.board = next_board(self.board)
