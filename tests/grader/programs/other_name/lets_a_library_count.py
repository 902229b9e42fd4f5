# The real library would have filled `counts`.
# verdict: unchecked
# says: it uses cv2

import cv2
import numpy


def next_generation(grid):
    cells = numpy.array(grid, numpy.uint8)
    counts = numpy.zeros_like(cells)
    cv2.filter2D(cells, -1, numpy.ones((3, 3)), dst=counts, borderType=cv2.BORDER_CONSTANT)
    return (counts == 3) | ((counts == 4) & (cells == 1))
