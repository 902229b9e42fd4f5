# A set of live cells, within a size of its own.
# verdict: pass
# says: 12 rows of 9

from conway import next_cells

WIDTH, HEIGHT = 12, 9


def advance(cells):
    return {(x, y) for x, y in next_cells(cells) if 0 <= x < WIDTH and 0 <= y < HEIGHT}
