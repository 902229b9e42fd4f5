# It runs out of memory on any board.
# verdict: error
# says: MemoryError


def step(board):
    return bytearray(2**62)
