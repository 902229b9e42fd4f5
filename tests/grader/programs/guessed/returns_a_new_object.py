# Each generation is a new object.
# verdict: pass
# says: made from a board

from conway import next_board


class Game:
    def __init__(self, board):
        self.board = board

    def step(self):
        return Game(next_board(self.board))
