# The report must show its own mistake, and not the crash that its main block causes.
# verdict: wrong
# says: "births": false, "survival": true

from conway import next_board


def step(board):
    return next_board(board, True, False, births=[max(1, 2)])


if __name__ == "__main__":
    max = 0
