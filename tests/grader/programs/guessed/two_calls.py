# A step is always two calls.
# verdict: pass
# says: after plan

from conway import next_board


class Game:
    def __init__(self):
        self.board = [[0] * 6 for _ in range(6)]

    def plan(self):
        self.rows = iter(next_board(self.board))

    def act(self):
        self.board = list(self.rows)


game = Game()
game.plan()
game.act()
