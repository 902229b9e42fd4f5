# It has `0 < y` for `0 <= y`, which spoils two rows.
# verdict: wrong
# says: "failed": ["the edges"


def count(board, row, col):
    total = -board[row][col] * (row > 0 and col > 0)
    for y in (row - 1, row, row + 1):
        for x in (col - 1, col, col + 1):
            if 0 < y < len(board) and 0 < x < len(board[0]):
                total += board[y][x]
    return total


def step(board):
    after = [[0] * len(board[0]) for _ in board]
    for row, cells in enumerate(board):
        for col, alive in enumerate(cells):
            after[row][col] = int(count(board, row, col) in ((2, 3) if alive else (3,)))
    return after
