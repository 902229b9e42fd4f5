"""The bottom of HashLife's recursion, where nearly all its time goes: four leaves as one grid."""

from typing import Final

from game_of_life.engine._adder import add_across, next_cells
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.plane._quadtree import LEAF_SIDE, STRIDE, rectangle

_MARGIN: Final = LEAF_SIDE // 2
_CENTRE: Final = Bounds(0, 0, LEAF_SIDE - 1, LEAF_SIDE - 1).moved(_MARGIN, _MARGIN)
_CENTRE_START: Final = _MARGIN * (STRIDE + 1)
# With n generations left to go, only the cells in _REACH[n] can still affect the centre.
_REACH: Final = tuple(rectangle(_CENTRE.widened(left)) for left in range(_MARGIN + 1))


def later_centre(rule: Rule, cells: int, generations: int) -> tuple[int, int]:
    """Return the leaf at a block's centre, up to 16 generations on, and the steps that it took."""
    before, left = -1, 0
    for left in range(generations - 1, -1, -1):
        beside, (ones, twos) = add_across(cells << 1, cells, cells >> 1)
        above, below = (ones << STRIDE, twos << STRIDE), (ones >> STRIDE, twos >> STRIDE)
        older, before = before, cells
        cells = next_cells(rule, cells, above, beside, below, _REACH[left])
        # Ash repeats every two generations, so it already looks as it will at the end.
        if left % 2 == 0 and older >= 0 and cells == older & _REACH[left]:
            break
    return (cells & _REACH[0]) >> _CENTRE_START, generations - left


def conway_centre(cells: int, generations: int) -> tuple[int, int]:
    """The same with the adder written out in one piece, because on so small a grid calls count."""
    before, left = None if generations % 2 else cells, 0
    for left in range(generations - 1, -1, -1):
        west, east = cells + cells, cells >> 1
        ones_beside, twos_beside = west ^ east, west & east
        ones, twos = ones_beside ^ cells, twos_beside | (ones_beside & cells)
        above, below = ones << STRIDE, ones >> STRIDE
        either = above ^ below
        ones, carry = either ^ ones_beside, (above & below) | (either & ones_beside)
        above, below = twos << STRIDE, twos >> STRIDE
        # Four bits worth two each remain. Just one is set if their sum is odd and a pair is empty.
        one_two = (above ^ below ^ twos_beside ^ carry) & ((above | below) ^ (twos_beside | carry))
        cells = one_two & (ones | cells)
        if not left & 1:
            reach = _REACH[left]
            cells &= reach
            if before is not None and cells == before & reach:
                break
            before = cells
    return (cells & _REACH[0]) >> _CENTRE_START, generations - left
