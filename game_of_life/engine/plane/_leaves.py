"""Step a block of four leaves as one small grid. HashLife spends most of its time here."""

from typing import Final

from game_of_life.engine._adder import add_across, next_cells
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.plane._quadtree import LEAF_SIDE, STRIDE, rectangle

_MARGIN: Final = LEAF_SIDE // 2
_CENTRE: Final = Bounds(0, 0, LEAF_SIDE - 1, LEAF_SIDE - 1).moved(_MARGIN, _MARGIN)
_CENTRE_START: Final = _MARGIN * (STRIDE + 1)
# When n generations remain, only the cells in _REACH[n] can still affect the centre.
_REACH: Final = tuple(rectangle(_CENTRE.widened(remaining)) for remaining in range(_MARGIN + 1))


def later_centre(rule: Rule, cells: int, generations: int) -> tuple[int, int]:
    """Return a block's central leaf up to 16 generations later, and the number of steps taken."""
    before, remaining = -1, 0
    for remaining in range(generations - 1, -1, -1):
        beside, (ones, twos) = add_across(cells << 1, cells, cells >> 1)
        above, below = (ones << STRIDE, twos << STRIDE), (ones >> STRIDE, twos >> STRIDE)
        older, before = before, cells
        cells = next_cells(rule, cells, above, beside, below, _REACH[remaining])
        # Settled cells often repeat every two generations. Then we already have the answer.
        if remaining % 2 == 0 and older >= 0 and cells == older & _REACH[remaining]:
            break
    return (cells & _REACH[0]) >> _CENTRE_START, generations - remaining


def conway_centre(cells: int, generations: int) -> tuple[int, int]:
    """Do the same for Conway's rule. The adder is copied here, because calling it is slower."""
    before, remaining = None if generations % 2 else cells, 0
    for remaining in range(generations - 1, -1, -1):
        west, east = cells + cells, cells >> 1  # Adding is quicker than `cells << 1`.
        ones_beside, twos_beside = west ^ east, west & east
        ones, twos = ones_beside ^ cells, twos_beside | (ones_beside & cells)
        above, below = ones << STRIDE, ones >> STRIDE
        either = above ^ below
        ones, carry = either ^ ones_beside, (above & below) | (either & ones_beside)
        above, below = twos << STRIDE, twos >> STRIDE
        # Four bits remain, and each is worth two. A count of 2 or 3 means that exactly one is set.
        # That is so if an odd number are set, and all of those are in the same pair.
        one_two = (above ^ below ^ twos_beside ^ carry) & ((above | below) ^ (twos_beside | carry))
        cells = one_two & (ones | cells)
        if not remaining & 1:
            reach = _REACH[remaining]
            cells &= reach
            if before is not None and cells == before & reach:
                break
            before = cells
    return (cells & _REACH[0]) >> _CENTRE_START, generations - remaining
