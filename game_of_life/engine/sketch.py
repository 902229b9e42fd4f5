"""A quick test of whether a few cells could be a spaceship. It uses one integer, and no board.

The integer holds the rows one after another. The gap between rows is so wide that nothing can cross
it during the test. After each step, we shift the integer until its lowest bit is 1. That leaves the
shape of the cells without their position, so two shapes are the same if the numbers are equal.
"""

from collections.abc import Collection
from typing import Final

from game_of_life.engine._adder import add_across, next_cells
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Cell, lowest_bit

_MAX_BITS: Final = 100_000  # With more bits, stepping a Plane would be quicker.


def may_be_ship(cells: Collection[Cell], rule: Rule, longest_period: int) -> bool:
    """Return False if the cells are surely not a spaceship with a period up to `longest_period`."""
    rows, cols = zip(*cells, strict=True)
    top, left = min(rows), min(cols)
    stride = max(cols) - left + 2 * longest_period + 3
    if (max(rows) - top + 1) * stride > _MAX_BITS:
        return True

    start = sum(1 << ((row - top) * stride + col - left) for row, col in cells)
    shape = start = start >> lowest_bit(start)
    seen: set[int] = set()
    distance = 0
    margin = stride + 1  # Room for a birth above and to the left of the first cell.
    while shape not in seen and len(seen) < longest_period:
        seen.add(shape)
        later = _step(shape << margin, stride, rule)
        if not later:
            return False
        first = lowest_bit(later)
        shape, distance = later >> first, distance + first - margin
    return shape == start and distance != 0


def _step(cells: int, stride: int, rule: Rule) -> int:
    beside, (ones, twos) = add_across(cells << 1, cells, cells >> 1)
    above, below = (ones << stride, twos << stride), (ones >> stride, twos >> stride)
    everywhere = (2 << (cells.bit_length() + stride)) - 1
    return next_cells(rule, cells, above, beside, below, everywhere)
