# Its global board is a list of live cells.
# verdict: pass
# says: a list of live cells

from conway import next_cells

cells = [(0, 1), (1, 1), (2, 1)]


def advance():
    global cells
    cells = sorted(next_cells(set(cells)))
