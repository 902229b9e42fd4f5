# Both symbols come from one string.
# verdict: pass
# says: '#' alive

from conway import next_board


def tick(board):
    dead, alive = ".#"
    return next_board(board, alive, dead)
