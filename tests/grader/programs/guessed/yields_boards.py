# A generator of generations.
# verdict: pass
# says: called with (board, 1)

from conway import next_board


def life(board, turns):
    for _ in range(turns):
        board = next_board(board)
        yield board
