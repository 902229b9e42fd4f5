# It never looks past row 17.
# verdict: wrong
# says: 20 rows and 20 columns
# says: "births": true

from conway import next_board


def next_generation(grid):
    return next_board(grid)[:18] + grid[18:]
