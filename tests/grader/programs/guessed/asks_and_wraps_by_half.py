# No size that we make up could cause this slip.
# verdict: wrong
# says: index -1

SIDE = int(input("Side? "))


def step(board):
    after = [[0] * SIDE for _ in range(SIDE)]
    for r in range(SIDE):
        for c in range(SIDE):
            rows, cols = range(r - 1, min(r + 2, SIDE)), range(c - 1, min(c + 2, SIDE))
            total = sum(board[y][x] for y in rows for x in cols)
            after[r][c] = int(total in ((3, 4) if board[r][c] else (3,)))
    return after
