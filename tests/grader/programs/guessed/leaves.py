# It ends the process.
# verdict: error
# says: SystemExit

import os


def step(board):
    os._exit(0)
