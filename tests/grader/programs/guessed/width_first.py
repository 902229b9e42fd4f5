# It is told the size, with the width first.
# verdict: pass
# says: (columns, rows, board)

from conway import next_board


def step(width, height, board):
    return next_board(board, size=(height, width))
