# It has no size of its own to excuse that.
# verdict: error
# says: IndexError


def step(board):
    return board[len(board)]
