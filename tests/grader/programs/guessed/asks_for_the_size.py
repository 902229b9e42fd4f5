# Our answer to input() serves as a size.
# verdict: pass
# says: Importing it plays

from conway import next_board

SIDE = int(input("Side? "))


def step(board):
    return next_board(board, size=(SIDE, SIDE))
