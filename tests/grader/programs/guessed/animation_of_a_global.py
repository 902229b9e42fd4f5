# A callback that steps a global board.
# verdict: pass
# says: the global grid

import pylab
from conway import next_board

grid = [[0] * 6 for _ in range(6)]
figure, axes = pylab.subplots()
image = axes.imshow(grid)


def update(frame):
    grid[:] = next_board(grid)
    image.set_data(grid)
