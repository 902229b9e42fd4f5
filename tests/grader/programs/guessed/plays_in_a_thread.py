# Its thread must not go on changing the board.
# verdict: pass
# says: the global board

import threading
import time

from conway import next_board

board = [[0] * 6 for _ in range(6)]


def step():
    board[:] = next_board(board)


def play():
    while True:
        step()
        time.sleep(0)


thread = threading.Thread(target=play)
thread.start()
thread.join()
