# A dict of all cells, whose keys are pixels.
# verdict: pass
# says: a dict of 0 and 1

from conway import next_board

XS, YS = range(-20, 30, 10), range(0, 60, 10)
cells = {(x, y): 0 for x in XS for y in YS}


def step():
    after = next_board([[cells[x, y] for y in YS] for x in XS])
    for x, y in cells:
        cells[x, y] = after[XS.index(x)][YS.index(y)]
