# Its only function is the whole game.
# verdict: unchecked
# says: kept on waiting or drawing

import time

from conway import next_board


def evolve(board):
    while True:
        board = next_board(board)
        time.sleep(1)
