# The same, in a class.
# verdict: unchecked
# says: called Game.compute

from conway import next_board


class Game:
    def __init__(self, board):
        self.board = board

    def compute(self):
        return next_board(self.board)

    def step(self):
        board = self.compute()
