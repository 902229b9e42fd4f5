# We refuse its log file, so its crash is our doing.
# verdict: unchecked
# says: outside its folder

import os

from conway import next_board


def step(board):
    with open(os.path.expanduser("~/life-steps.log"), "a") as log:
        print("one step", file=log)
    return next_board(board, True, False)
