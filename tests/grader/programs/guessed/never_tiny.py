# It would crash on a tiny board, which it never makes.
# verdict: pass
# says: never so small

from conway import next_board


class Game:
    def __init__(self, rows, cols):
        self.board = [[0] * cols for _ in range(rows)]

    def step(self):
        print(self.board[1][1])
        self.board = next_board(self.board)
