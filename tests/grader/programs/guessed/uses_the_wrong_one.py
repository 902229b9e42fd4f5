# A right step is there, but the program uses another.
# verdict: wrong
# says: The program uses update

from conway import next_board


def step(board):
    return next_board(board)


def update(board):
    board[:] = next_board(board, births=(2, 3))


update([[0]])
