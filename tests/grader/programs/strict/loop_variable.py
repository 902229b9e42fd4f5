# An import would not run the loop that takes the name of its step.
# verdict: pass

from conway import next_board


def step(board):
    return next_board(board, True, False)


if __name__ == "__main__":
    for step in range(3):
        print(step)
