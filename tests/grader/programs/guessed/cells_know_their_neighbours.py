# Its cell objects hold more than a state.
# verdict: pass
# says: with its .alive

from conway import next_board


class Cell:
    def __init__(self):
        self.neighbours = []
        self.alive = False


grid = [[Cell() for _ in range(7)] for _ in range(6)]


def step():
    after = next_board([[cell.alive for cell in row] for row in grid], True, False)
    for cells, states in zip(grid, after):
        for cell, state in zip(cells, states):
            cell.alive = state
