# Its rule comes from an answer that we made up.
# verdict: unchecked
# says: it uses BIRTH

from conway import next_board

BIRTH = int(input("Neighbours for a birth? "))


def step(board):
    return next_board(board, births=(BIRTH,))
