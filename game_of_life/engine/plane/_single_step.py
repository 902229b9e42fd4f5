"""Step a tree by just one generation, under any rule.

HashLife cuts each square into overlapping pieces, so that it can leap far ahead. One generation
does not need that. Each square stays where it is, and it depends only on the cells that touch its
sides. Most squares have no live cells there, so we remember them with empty squares around them.
"""

from typing import Final

from game_of_life.engine._adder import add_across, next_cells
from game_of_life.engine._rule import Rule
from game_of_life.engine.geometry import Bounds
from game_of_life.engine.plane._quadtree import EMPTY, LEAF_SIDE, STRIDE, Forest, Node, rectangle

# Nine squares of one size, three by three, in reading order.
_Nine = tuple[Node, ...]

# The bits of Node.sides.
_TOP, _LEFT, _BOTTOM, _RIGHT = 1, 2, 4, 8

_LAST: Final = LEAF_SIDE - 1
_TO_LAST_ROW: Final = _LAST * STRIDE
_FIRST_ROW: Final = rectangle(Bounds(0, 0, 0, _LAST))
_FIRST_COLUMN: Final = rectangle(Bounds(0, 0, _LAST, 0))
_LAST_COLUMN: Final = _FIRST_COLUMN << _LAST
# A leaf is moved one cell down and right, to make room for the cells around it.
_INSET_LEAF: Final = rectangle(Bounds(1, 1, LEAF_SIDE, LEAF_SIDE))


class SingleStep(dict[_Nine, Node]):
    """A table from nine squares to the next generation of the middle one."""

    __slots__ = ("_forest", "_rule")

    def __init__(self, rule: Rule, forest: Forest) -> None:
        self._rule, self._forest = rule, forest

    def step(self, root: Node) -> Node:
        if _find_sides(root):  # A live cell is on one of its sides, so a cell may be born outside.
            root = self._forest.grow(root)
            _find_sides(root)
        empty = EMPTY[root.level]
        return self[empty, empty, empty, empty, root, empty, empty, empty, empty]

    def __missing__(self, nine: _Nine) -> Node:
        nw, north, ne, west, middle, east, sw, south, se = nine
        if middle.quads:
            # Name 4 by 4 pieces, as `_hashlife.py` does. The middle square is f, g, j and k.
            a, b, c, d = nw.quads[3], north.quads[2], north.quads[3], ne.quads[2]
            e, f, g, h = west.quads[1], middle.quads[0], middle.quads[1], east.quads[0]
            i, j, k, l = west.quads[3], middle.quads[2], middle.quads[3], east.quads[2]  # noqa: E741
            m, n, o, p = sw.quads[1], south.quads[0], south.quads[1], se.quads[0]
            later = self._forest.join(
                self._look_up((a, b, c, e, f, g, i, j, k)),
                self._look_up((b, c, d, f, g, h, j, k, l)),
                self._look_up((e, f, g, i, j, k, m, n, o)),
                self._look_up((f, g, h, j, k, l, n, o, p)),
            )
        else:
            later = self._forest.leaf(self._step_leaf(nine))
        self[nine] = later
        return later

    def _look_up(self, nine: _Nine) -> Node:
        """Look up the middle square. Treat a neighbour as empty if its cells do not touch it."""
        nw, north, ne, west, middle, east, sw, south, se = nine
        if not (middle.population or self._rule.birth):
            return middle
        empty = EMPTY[middle.level]
        return self[
            nw if nw.sides & _BOTTOM and nw.sides & _RIGHT else empty,
            north if north.sides & _BOTTOM else empty,
            ne if ne.sides & _BOTTOM and ne.sides & _LEFT else empty,
            west if west.sides & _RIGHT else empty,
            middle,
            east if east.sides & _LEFT else empty,
            sw if sw.sides & _TOP and sw.sides & _RIGHT else empty,
            south if south.sides & _TOP else empty,
            se if se.sides & _TOP and se.sides & _LEFT else empty,
        ]

    def _step_leaf(self, nine: _Nine) -> int:
        nw, north, ne, west, middle, east, sw, south, se = [leaf.bits for leaf in nine]
        cells = _widened(west, middle, east) << STRIDE
        if nw or north or ne:
            cells |= _widened(nw >> _TO_LAST_ROW, north >> _TO_LAST_ROW, ne >> _TO_LAST_ROW)
        if sw or south or se:
            row_below = _widened(sw & _FIRST_ROW, south & _FIRST_ROW, se & _FIRST_ROW)
            cells |= row_below << ((LEAF_SIDE + 1) * STRIDE)
        beside, (ones, twos) = add_across(cells << 1, cells, cells >> 1)
        above, below = (ones << STRIDE, twos << STRIDE), (ones >> STRIDE, twos >> STRIDE)
        return next_cells(self._rule, cells, above, beside, below, _INSET_LEAF) >> (STRIDE + 1)


def _widened(west: int, middle: int, east: int) -> int:
    """Return a leaf with one more column on each side, taken from the leaves beside it."""
    before = (west & _LAST_COLUMN) >> _LAST
    after = (east & _FIRST_COLUMN) << (LEAF_SIDE + 1)
    return before | (middle << 1) | after


def _find_sides(node: Node) -> int:
    """Note which sides of a square, and of each square within it, have a live cell on them."""
    if node.sides >= 0:
        return node.sides
    if node.quads:
        nw, ne, sw, se = map(_find_sides, node.quads)
        top, left = (nw | ne) & _TOP, (nw | sw) & _LEFT
        bottom, right = (sw | se) & _BOTTOM, (ne | se) & _RIGHT
    else:
        top = _TOP if node.bits & _FIRST_ROW else 0
        left = _LEFT if node.bits & _FIRST_COLUMN else 0
        bottom = _BOTTOM if node.bits >> _TO_LAST_ROW else 0
        right = _RIGHT if node.bits & _LAST_COLUMN else 0
    node.sides = top | left | bottom | right
    return node.sides
