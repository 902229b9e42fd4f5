# Its constants name the live and dead cells.
# verdict: pass
# says: '@' alive

from conway import next_board

ON, OFF = "@", " "


def tick(board):
    return next_board(board, ON, OFF)
