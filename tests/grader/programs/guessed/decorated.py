# Its decorator is from a library that is not installed.
# verdict: pass
# says: no_such_jit, which is not installed

import no_such_jit
from conway import next_board


@no_such_jit.jit(cache=True)
def step(board):
    return next_board(board)
