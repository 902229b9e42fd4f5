# Its board cannot be filled, only replaced.
# verdict: pass
# says: a set of live cells

from conway import next_cells

cells = frozenset({(0, 1), (1, 1), (2, 1)})


def advance():
    global cells
    cells = frozenset(next_cells(cells))
