from conway import next_board


def step(board):
    return next_board(board)
