# It changes only its own variable.
# verdict: wrong
# says: "score": 0.0

from conway import next_board


def update(grid):
    grid = next_board(grid, "#", " ")
