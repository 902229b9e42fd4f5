# We have a doubt, but its answers are boards that follow a part of the rule.
# verdict: wrong
# says: "births": false
# says: asked for input

from conway import next_board


def next_generation(grid):
    return next_board(grid, births=(3, 6))


size = int(input("Size? "))
