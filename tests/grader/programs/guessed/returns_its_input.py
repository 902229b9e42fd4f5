# We say what we saw.
# verdict: unchecked
# says: gave back the same board


def step(board):
    return board
