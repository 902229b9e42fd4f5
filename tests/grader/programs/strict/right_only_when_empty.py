# An empty board earns nothing.
# verdict: error
# says: "score": 0.0


def step(board):
    if any(map(any, board)):
        raise NotImplementedError
    return [row[:] for row in board]
