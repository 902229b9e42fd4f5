# Its step is another name for a function.
# verdict: pass

from conway import next_board


def advance(board):
    return next_board(board, True, False)


step = advance
