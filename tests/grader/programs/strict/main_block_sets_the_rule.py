# It is right only after its main block has run.
# verdict: unchecked
# says: BIRTHS is set only

from conway import next_board


def step(board):
    return next_board(board, True, False, births=BIRTHS)


if __name__ == "__main__":
    BIRTHS = [3]
