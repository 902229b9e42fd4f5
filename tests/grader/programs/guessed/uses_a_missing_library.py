# The library does the work.
# verdict: unchecked
# says: no_such, which is not installed

import no_such


def step(board):
    return no_such.life(board)
