# This is not Life, so it gets nothing for its edges.
# verdict: wrong
# says: "score": 0.0

from conway import next_board


def step(board):
    return next_board(board, True, False, births=range(5, 9), survivals=range(5, 9))
