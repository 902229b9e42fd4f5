# We skip a statement that does not end.
# verdict: pass
# says: We skipped line 13 of slow_at_the_start.py, because it kept running

from conway import next_board


def step(board):
    return next_board(board, True, False)


total = 0
while total < 10**12:
    total += 1
