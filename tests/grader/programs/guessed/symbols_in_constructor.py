# Only the constructor says what the symbols are.
# verdict: pass
# says: '@' alive

from conway import next_board


class Game:
    def __init__(self, board):
        self.board, self.on, self.off = board, "@", "-"

    def step(self):
        self.board = next_board(self.board, self.on, self.off)
