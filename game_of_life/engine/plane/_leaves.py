"""The bottom of HashLife's recursion, where nearly all its time goes: four leaves as one grid."""

from functools import partial
from typing import Final

from game_of_life.engine._adder import add_across, next_cells
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.plane._quadtree import LEAF_SIDE, STRIDE, block_of, rectangle

_MARGIN: Final = LEAF_SIDE // 2
_CENTRE: Final = Bounds(0, 0, LEAF_SIDE - 1, LEAF_SIDE - 1).moved(_MARGIN, _MARGIN)
# With n generations left to go, only the cells in _REACH[n] can still affect the centre.
_REACH: Final = tuple(rectangle(_CENTRE.widened(remaining)) for remaining in range(_MARGIN))


def later_centre(nw: int, ne: int, sw: int, se: int, generations: int, rule: Rule) -> int:
    """Return the leaf at the centre of four leaves, up to half a leaf's side in generations on."""
    step = _conway_step if rule._is_conway else partial(_step, rule)
    cells = block_of(nw, ne, sw, se)
    if generations % 2:
        generations -= 1
        cells = step(cells, _REACH[generations])
    for remaining in range(generations - 2, -1, -2):
        before, reach = cells, _REACH[remaining]
        cells = step(step(cells, _REACH[remaining + 1]), reach)
        # Ash repeats every two generations, so it already looks as it will at the end.
        if cells == before & reach:
            break
    return (cells & _REACH[0]) >> (_MARGIN * (STRIDE + 1))


def _step(rule: Rule, cells: int, mask: int) -> int:
    beside, (ones, twos) = add_across(cells << 1, cells, cells >> 1)
    above, below = (ones << STRIDE, twos << STRIDE), (ones >> STRIDE, twos >> STRIDE)
    return next_cells(rule, cells, above, beside, below, mask)


def _conway_step(cells: int, mask: int) -> int:
    """The same adder written out in one piece, because on so small a grid the calls count."""
    west, east = cells << 1, cells >> 1
    ones_beside, twos_beside = west ^ east, west & east
    ones, twos = ones_beside ^ cells, twos_beside | (ones_beside & cells)
    above, below = ones << STRIDE, ones >> STRIDE
    either = above ^ below
    ones, carry = either ^ ones_beside, (above & below) | (either & ones_beside)
    above, below = twos << STRIDE, twos >> STRIDE
    # Four bits worth two each remain. Just one is set if their sum is odd and one pair is empty.
    just_one = (above ^ below ^ twos_beside ^ carry) & ((above | below) ^ (twos_beside | carry))
    return just_one & (ones | cells) & mask
