# It plays as soon as it is imported.
# verdict: pass
# says: if __name__ == "__main__"

from conway import next_board


def step(board):
    return next_board(board)


while True:
    pass
