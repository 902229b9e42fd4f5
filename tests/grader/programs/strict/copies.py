# A copy earns nothing.
# verdict: wrong
# says: "score": 0.0
# says: ignoring the neighbours


def step(board):
    return [row[:] for row in board]
