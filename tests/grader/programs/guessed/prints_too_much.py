# We say what we saw.
# verdict: unchecked
# says: printed too much


def step(board):
    for _ in range(10_000):
        print(board)
