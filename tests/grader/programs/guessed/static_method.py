# A static method has no self.
# verdict: pass
# says: a method that takes the board

from conway import next_board


class Rules:
    @staticmethod
    def step(board):
        return next_board(board)
