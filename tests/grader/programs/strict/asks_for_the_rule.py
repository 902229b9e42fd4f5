# We made up its rule.
# verdict: unchecked
# says: it uses BIRTH

from conway import next_board

BIRTH = int(input("Neighbours for a birth? "))


def step(board):
    return next_board(board, True, False, births=(BIRTH,))
