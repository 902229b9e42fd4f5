# It does nothing until a flag is set.
# verdict: pass
# says: the global grid

from conway import next_board

grid = [[0] * 6 for _ in range(6)]
running = False


def tick():
    if running:
        grid[:] = next_board(grid)
