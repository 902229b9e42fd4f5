# It uses one size for both sides.
# verdict: wrong
# says: failing only on oblong

from conway import next_board


def step(board):
    side = min(len(board), len(board[0]))
    after = next_board(board, size=(side, side))
    return after if len(board) == len(board[0]) else board
