# It is right only after its main block has run.
# verdict: pass

from conway import next_board

BIRTHS = None


def step(board):
    return next_board(board, True, False, births=BIRTHS)


if __name__ == "__main__":
    BIRTHS = [3]
