# Our answer to input() serves as a size.
# verdict: pass
# says: When we imported the program

from conway import next_board

SIDE = int(input("Side? "))


def step(board):
    return next_board(board, size=(SIDE, SIDE))
