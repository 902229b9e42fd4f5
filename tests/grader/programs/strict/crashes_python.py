# It crashes where Python cannot catch it.
# verdict: error
# says: crashed Python itself

import os


def step(board):
    os.abort()
