# The second board must start as a copy.
# verdict: pass
# says: copy of the board

from conway import next_board


def step(old, new):
    for r, row in enumerate(next_board(old)):
        for c, cell in enumerate(row):
            if cell != old[r][c]:
                new[r][c] = cell
