# We do not try other forms of board.
# verdict: unchecked
# says: row 0 holds ' '

from conway import next_board


def step(board):
    return next_board(board, "*", " ")
