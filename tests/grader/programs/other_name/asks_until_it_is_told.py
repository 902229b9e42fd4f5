# Its bare `except` must not keep us from stopping the loop.
# verdict: pass
# says: kept running

from conway import next_board

while True:
    try:
        size = int(input("Size? "))
        break
    except:
        pass


def next_generation(grid):
    return next_board(grid)
