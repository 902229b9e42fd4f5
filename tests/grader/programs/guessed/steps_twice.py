# A caller that asks for two generations has not lost the first.
# verdict: pass
# says: step passed

from conway import next_board


def step(board):
    return next_board(board)


def advance_two(board):
    return step(step(board))
