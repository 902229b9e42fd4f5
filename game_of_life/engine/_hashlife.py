"""HashLife: remember the future of every square, and never work one out twice.

Nothing in Life travels faster than one cell a generation. So a square 4n cells wide holds all that
its central square, 2n wide, depends on for the next n generations. That later centre is the
square's *future*, and it is the same wherever and whenever the square turns up.

To find a future, cut the square into sixteen pieces:

    a b c d      Each block of 2 by 2 pieces is a square of half the size. There are nine, and
    e f g h      they overlap. Their futures are 3 by 3 pieces, n/2 generations on. Among those
    i j k l      are four blocks of 2 by 2, whose futures, another n/2 generations on, are the
    m n o p      four quadrants of the answer.

So one question becomes thirteen smaller ones, down to squares small enough for the adder. That
would be slow, except that real patterns repeat themselves: one gun's gliders are all alike, and so
is most of the ash. Nearly every question has been answered before, and costs one look-up. Each
level of the tree then doubles the generations for little more work, which is how a billion can
take a blink. Chaos does not repeat, and gains nothing.

The idea is Bill Gosper's.
"""

from typing import Final

from game_of_life.engine._adder import add_across, next_cells
from game_of_life.engine._quadtree import (
    EMPTY,
    LEAF_LEVEL,
    LEAF_SIDE,
    STRIDE,
    Forest,
    Node,
    square_mask,
)
from game_of_life.engine._rule import Rule

__all__ = ["HashLife"]

# Remembered nodes and futures together. At this many, all are forgotten and learnt afresh.
_CACHE_ENTRIES: Final = 2_000_000

_SOUTH: Final = LEAF_SIDE * STRIDE
_BLOCK_MASK: Final = square_mask(LEAF_LEVEL + 1)
_LEAF_MASK: Final = square_mask(LEAF_LEVEL)
_CENTRE: Final = LEAF_SIDE // 2 * (STRIDE + 1)


class HashLife(Forest):
    """The memory that a board shares with its descendants, and that is freed with them."""

    def __init__(self, rule: Rule) -> None:
        super().__init__()
        self._rule = rule
        self._futures: dict[tuple[Node, Node, Node, Node, int], Node] = {}

    def advance(self, root: Node, generations: int) -> Node:
        """Return a whole pattern, some generations later, around the same centre."""
        self.forget_if_full()
        # Leave room for the pattern to spread at full speed and still be within the future.
        root = self.grow(self.grow(root))
        while generations > 1 << root.level - 3:
            root = self.grow(root)
        nw, ne, sw, se = root.quads
        return self._future(nw, ne, sw, se, generations)

    def forget_if_full(self) -> None:
        if len(self._futures) + len(self._nodes) >= _CACHE_ENTRIES:
            self.forget()

    def forget(self) -> None:
        """Free the memory. Nodes still in use stay valid; they just stop being shared."""
        self._futures.clear()
        self._nodes.clear()

    def _future(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        """Return the centre of four quadrants, later by at most half a quadrant's side."""
        key = nw, ne, sw, se, generations
        result = self._futures.get(key)
        if result is None:
            if not (nw.population or ne.population or sw.population or se.population):
                result = EMPTY[nw.level]
            elif not nw.quads:
                result = self._run_leaves(nw, ne, sw, se, generations)
            elif not generations:
                result = self.join(nw.quads[3], ne.quads[2], sw.quads[1], se.quads[0])
            else:
                self.forget_if_full()
                result = self._divide(nw, ne, sw, se, generations)
            self._futures[key] = result
        return result

    def _divide(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        future = self._future
        second = min(generations, 1 << nw.level - 2)
        first = generations - second
        a, b, e, f = nw.quads
        c, d, g, h = ne.quads
        i, j, m, n = sw.quads
        k, l, o, p = se.quads  # noqa: E741

        north_west = future(a, b, e, f, first)
        north = future(b, c, f, g, first)
        north_east = future(c, d, g, h, first)
        west = future(e, f, i, j, first)
        middle = future(f, g, j, k, first)
        east = future(g, h, k, l, first)
        south_west = future(i, j, m, n, first)
        south = future(j, k, n, o, first)
        south_east = future(k, l, o, p, first)

        return self.join(
            future(north_west, north, west, middle, second),
            future(north, north_east, middle, east, second),
            future(west, middle, south_west, south, second),
            future(middle, east, south, south_east, second),
        )

    def _run_leaves(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        """Step four leaves as one small grid. Its edges go wrong, but never reach the centre."""
        cells = nw.bits | ne.bits << LEAF_SIDE | (sw.bits | se.bits << LEAF_SIDE) << _SOUTH
        for _ in range(generations):
            beside, (ones, twos) = add_across(cells << 1, cells, cells >> 1)
            above, below = (ones << STRIDE, twos << STRIDE), (ones >> STRIDE, twos >> STRIDE)
            cells = next_cells(self._rule, cells, above, beside, below, _BLOCK_MASK)
        return self.leaf(cells >> _CENTRE & _LEAF_MASK)
