# Its game is not its step.
# verdict: pass

from conway import next_board


def step(board):
    return next_board(board, True, False)


def update(board):
    return board


if __name__ == "__main__":
    while True:
        print(step([[True]]))
        input()
