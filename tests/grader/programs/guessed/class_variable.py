# It counts its steps in the class, so each of our tries must reset that.
# verdict: pass
# says: Game.step passed

from conway import next_board


class Game:
    steps_left = 5

    def step(self, board):
        Game.steps_left -= 1
        return next_board(board) if Game.steps_left > 0 else None
