# Its size is that of a window, cut into cells.
# verdict: pass
# says: 7 rows of 12

from conway import next_board

WIDTH, HEIGHT = 120, 70


def step(board):
    return next_board(board, size=(HEIGHT // 10, WIDTH // 10))
