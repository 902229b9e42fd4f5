# From the second generation on, the new board is the old one.
# verdict: wrong
# says: "not_in_place": false

from conway import next_board

spare = {}


def step(board):
    rows, cols = len(board), len(board[0])
    new = spare.setdefault((rows, cols), [[False] * cols for _ in range(rows)])
    for row in range(rows):
        new[row][:] = next_board(board, True, False)[row]
    return new
