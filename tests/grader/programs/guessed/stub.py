# It is not written yet.
# verdict: error
# says: (stub.py, line 7)


def step(board):
    raise NotImplementedError
