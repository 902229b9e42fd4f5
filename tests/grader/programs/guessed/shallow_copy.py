# An array would hide its shallow copy.
# verdict: wrong
# says: updating in place


def step(board):
    after = board.copy()
    for r in range(len(board)):
        for c in range(len(board[0])):
            around = [row[max(c - 1, 0) : c + 2] for row in board[max(r - 1, 0) : r + 2]]
            after[r][c] = int(sum(map(sum, around)) in ((3, 4) if board[r][c] else (3,)))
    return after


def update(grid):
    print(grid.shape)
