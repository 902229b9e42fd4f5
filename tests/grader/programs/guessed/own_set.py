# Another name for its set must see the cells that we put there.
# verdict: pass
# says: a set of live cells

from conway import next_cells

cells = {(0, 1), (1, 1), (2, 1)}
is_alive = cells.__contains__


def advance():
    after = next_cells({cell for cell in cells if is_alive(cell)})
    cells.clear()
    cells.update(after)
