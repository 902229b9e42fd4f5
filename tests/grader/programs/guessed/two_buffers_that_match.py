# Its two global boards must start alike.
# verdict: pass
# says: the global

from conway import next_board

old = [[0] * 6 for _ in range(6)]
new = [[0] * 6 for _ in range(6)]


def step():
    for r, row in enumerate(next_board(old)):
        for c, cell in enumerate(row):
            if cell != old[r][c]:
                new[r][c] = cell
    old[:] = [row[:] for row in new]
