# A library that the step does not use is no excuse.
# verdict: wrong

import no_such
from conway import next_board


def step(board):
    return next_board(board, True, False, births=(2,))


no_such.show()
