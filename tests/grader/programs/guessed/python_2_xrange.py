# Python 2, which parses.
# verdict: unchecked
# says: Python 2


def step(board):
    return [board[row] for row in xrange(3)]
