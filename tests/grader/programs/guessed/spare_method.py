# The program never calls this wrong method.
# verdict: unchecked
# says: without calling Game.next_try

from conway import next_board


class Game:
    def next_try(self, board):
        return next_board(board, births=(3, 6))

    def show(self):
        print("ready")


Game().show()
