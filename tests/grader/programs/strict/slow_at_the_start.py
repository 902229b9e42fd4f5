# A slow loop is not a game.
# verdict: pass
# says: line 13 of slow_at_the_start.py kept running, so we stopped it

from conway import next_board


def step(board):
    return next_board(board, True, False)


total = 0
while total < 10**12:
    total += 1
