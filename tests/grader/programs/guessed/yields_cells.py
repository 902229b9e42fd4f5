# A generator of the next live cells.
# verdict: pass
# says: without edges

from conway import next_cells


def advance(cells):
    yield from next_cells(cells)
