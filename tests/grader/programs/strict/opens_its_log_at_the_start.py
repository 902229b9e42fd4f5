# We refuse its log file while it loads, and so its step lacks a variable.
# verdict: unchecked
# says: outside its folder

import os

from conway import next_board


def open_log():
    global log
    log = open(os.path.expanduser("~/life-steps.log"), "a")  # noqa: SIM115


def step(board):
    print("one step", file=log)
    return next_board(board, True, False)


open_log()
