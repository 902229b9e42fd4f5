# Nor does a full one.
# verdict: wrong
# says: "score": 0.0


def step(board):
    return [[True] * len(row) for row in board]
