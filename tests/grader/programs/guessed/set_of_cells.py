# A set of live cells, on the endless plane.
# verdict: pass
# says: without edges

from conway import next_cells


def advance(cells):
    return next_cells(cells)
