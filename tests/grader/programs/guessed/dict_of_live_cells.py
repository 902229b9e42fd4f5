# The live cells are the keys of a dict.
# verdict: pass
# says: a dict of live cells

from conway import next_cells


def advance(cells):
    return dict.fromkeys(next_cells(set(cells.keys())), True)
