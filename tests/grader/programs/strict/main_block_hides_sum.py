# An import does not run the lines that replace `sum` and BIRTHS.
# verdict: pass

from conway import next_board

BIRTHS = [3]


def step(board):
    return next_board(board, True, False, births=[sum(BIRTHS)])


if __name__ == "__main__":
    BIRTHS = [3, 6]
    sum = 0
