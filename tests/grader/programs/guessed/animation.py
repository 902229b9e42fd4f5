# A callback for matplotlib, on 0 and 255, that is told the side.
# verdict: pass
# says: 0 and 255

import matplotlib.pyplot as plt
import numpy as np
from conway import next_board

ON = 255


def update(frame, image, grid, side):
    grid[:] = np.array(next_board(grid, ON, 0, (side, side)))
    image.set_data(grid)
    plt.pause(1)
    return (image,)
