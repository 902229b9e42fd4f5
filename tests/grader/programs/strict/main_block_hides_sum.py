# An import does not run the lines that change BIRTHS and `sum`.
# verdict: pass

from conway import next_board

BIRTHS = [3]


def step(board):
    return next_board(board, True, False, births=[sum(BIRTHS)])


if __name__ == "__main__":
    BIRTHS.append(6)
    sum = 0
