# The verdict is on the step alone.
# verdict: pass
# says: the program crashes: NameError

from conway import next_board


def step(board):
    return next_board(board)


if __name__ == "__main__":
    mian()
