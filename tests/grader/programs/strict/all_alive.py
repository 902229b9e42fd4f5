# A full board earns nothing.
# verdict: wrong
# says: "score": 0.0


def step(board):
    return [[True] * len(row) for row in board]
