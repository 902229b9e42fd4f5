# Its bounds lie around (0, 0). We do not know that form, so it is not blamed.
# verdict: unchecked

from conway import next_cells


def advance(cells):
    return {(x, y) for x, y in next_cells(cells) if abs(x) < 9 and abs(y) < 9}
