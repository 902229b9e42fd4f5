# Our answer to input() has no part in its fault.
# verdict: wrong
# says: "failed": ["the rule"]

from conway import next_board

BIRTHS = (3, 6)


def step(board):
    return next_board(board, births=BIRTHS)


name = input("Your name? ")
