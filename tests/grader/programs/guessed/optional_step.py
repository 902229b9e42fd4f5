# With an argument that we made up, the caller proves nothing.
# verdict: pass
# says: step passed

from conway import next_board


def step(board):
    return next_board(board)


def update(board, mode):
    after = step(board)
    return after if mode == "play" else board
