# An old, wrong step is left beside the one in use.
# verdict: pass
# says: disagree: step (pass), step_old (wrong)

from conway import next_board


def step(board):
    return next_board(board)


def step_old(board):
    return next_board(board, births=(2,))


step([[0]])
