# Our answer left its rule unset.
# verdict: unchecked
# says: it uses BIRTHS

BIRTHS = {"conway": (3,)}[input("Which rule? ")]


def step(board):
    return next_board(board, True, False, births=BIRTHS)
