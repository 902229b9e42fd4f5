# Its undefined names come from a framework.
# verdict: unchecked
# says: by hand


def update(board):
    fill(0)
    rect(board)
