# Each cell is an object.
# verdict: pass
# says: with its .alive

from conway import next_board


class Cell:
    def __init__(self, x):
        self.x = x
        self.alive = False


grid = [[Cell(x) for x in range(7)] for _ in range(6)]


def go():
    after = next_board([[cell.alive for cell in row] for row in grid], True, False)
    for cells, states in zip(grid, after):
        for cell, state in zip(cells, states):
            cell.alive = state
