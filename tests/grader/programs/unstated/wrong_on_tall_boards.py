# An answer of 10 to its question would hide its mistake.
# verdict: unchecked

from conway import next_board

rows = int(input("Rows? "))
cols = int(input("Columns? "))


def step(board):
    return next_board(board, size=(min(rows, cols), cols))
