# We say what we saw.
# verdict: unchecked
# says: returned the same board


def step(board):
    return board
