# We do not answer its question, so it has no rule.
# verdict: unchecked
# says: BIRTH is set only by code that we did not run

from conway import next_board

BIRTH = int(input("Neighbours for a birth? "))


def step(board):
    return next_board(board, True, False, births=(BIRTH,))
