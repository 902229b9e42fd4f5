"""HashLife remembers the future of every square, so it never calculates the same future twice.

Nothing in Life travels faster than one cell per generation. Take a square that is 4n cells wide.
Its central square is 2n wide, and nothing from outside can reach it for n generations. So we can
calculate that centre, n generations later. We call the result the square's *future*. It is the same
wherever and whenever the square appears.

To find a future, cut the square into sixteen pieces:

    a b c d      Each block of 2 by 2 pieces is a square of half the width. There are nine such
    e f g h      blocks, and they overlap. Their futures make 3 by 3 pieces, n/2 generations later.
    i j k l      Those contain four blocks of 2 by 2. The futures of the four blocks are another
    m n o p      n/2 generations later, and they are the four quarters of the answer.

So one question becomes thirteen smaller questions. This continues until the squares are small
enough for `_leaves.py`. That would be slow, but real patterns repeat themselves. For example, all
the gliders from a gun are the same. So nearly every question has been answered before, and needs
only one look-up. A square of twice the width then goes twice as far for little more work. That is
how a billion generations can take less than a second.

A chaotic pattern does not repeat, so HashLife does not help there. See `_chaos.py`.

Bill Gosper invented HashLife.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Final

from game_of_life.engine._rule import Rule
from game_of_life.engine.limits import OutOfWorkError
from game_of_life.engine.plane._leaves import conway_centre, later_centre
from game_of_life.engine.plane._quadtree import EMPTY, LEAF_LEVEL, Forest, Node, block_of
from game_of_life.engine.plane._single_step import SingleStep

# When the cache has this many nodes and futures, it is emptied and filled again.
_CACHE_ENTRIES: Final = 2_000_000

# Four quadrants (north-west, north-east, south-west, south-east), and a number of generations.
_Question = tuple[Node, Node, Node, Node, int]


class HashLife(dict[_Question, Node]):
    """A dictionary of futures. Python calls `__missing__` to calculate one that is not there yet.

    A board shares this dictionary with all the boards that are made from it.
    """

    __slots__ = (
        "__weakref__",
        "_later_centre",
        "_single_steps",
        "_work_per_step",
        "forest",
        "lost_to_grid",
        "work",
        "work_limit",
    )

    def __init__(self, rule: Rule) -> None:
        self._later_centre: Callable[[int, int], tuple[int, int]]
        if rule._is_conway:
            self._later_centre, self._work_per_step = conway_centre, 2.2
        else:
            self._later_centre, self._work_per_step = partial(later_centre, rule), 4.5
        self.forest = Forest()
        self._single_steps: dict[Rule, SingleStep] = {}
        self.work, self.work_limit = 0.0, float("inf")  # One unit takes about a microsecond.
        self.lost_to_grid = False  # True if a grid was quicker last time. See `_chaos.py`.

    def advance(self, root: Node, generations: int) -> Node:
        """Return the whole pattern some generations later. Its centre stays in the same place."""
        self.forget_if_full()
        # Add empty space, so that the future has room for the pattern however fast it grows.
        root = self.forest.grow(self.forest.grow(root))
        while generations > 1 << (root.level - 3):
            root = self.forest.grow(root)
        nw, ne, sw, se = root.quads
        return self[nw, ne, sw, se, generations]

    def step_once(self, root: Node, rule: Rule) -> Node:
        """Return a whole pattern one generation later, by this rule or any other."""
        self.forget_if_full()
        if rule not in self._single_steps:
            self._single_steps[rule] = SingleStep(rule, self.forest)
        return self._single_steps[rule].step(root)

    def spend(self, work: float) -> None:
        """Count some work. Then check the limits on work and on memory."""
        self.work += work
        if self.work > self.work_limit:
            raise OutOfWorkError
        self.forget_if_full()

    def forget_if_full(self) -> None:
        entries = len(self) + len(self.forest.nodes)
        for table in self._single_steps.values():
            entries += len(table)
        if entries >= _CACHE_ENTRIES:
            self.forget()

    def forget(self) -> None:
        """Free the memory. Nodes that are in use are still valid, but are no longer shared."""
        tables: list[dict[Any, Node]] = [self, self.forest.nodes, *self._single_steps.values()]
        for table in tables:
            while table:  # One item at a time, so that Ctrl-C does not have to wait.
                table.popitem()
            table.clear()

    def __missing__(self, question: _Question) -> Node:
        """Calculate a future. `generations` must be at most half the width of a quadrant."""
        nw, ne, sw, se, generations = question
        if not (nw.population or ne.population or sw.population or se.population):
            future = EMPTY[nw.level]
        elif not nw.quads:
            bits, steps = self._later_centre(
                block_of(nw.bits, ne.bits, sw.bits, se.bits), generations
            )
            self.work += 5 + steps * self._work_per_step
            future = self.forest.leaf(bits)
        elif not generations:
            future = self.forest.join(nw.quads[3], ne.quads[2], sw.quads[1], se.quads[0])
        else:
            if nw.level > LEAF_LEVEL + 1:  # Skipping the smallest squares saves many calls.
                self.spend(10)
            future = self._divide(nw, ne, sw, se, generations)
        self[question] = future
        return future

    def _divide(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
        """Ask the thirteen smaller questions. The letters are those in the picture above."""
        second = min(generations, 1 << (nw.level - 2))
        first = generations - second
        a, b, e, f = nw.quads
        c, d, g, h = ne.quads
        i, j, m, n = sw.quads
        k, l, o, p = se.quads  # noqa: E741

        north_west = self[a, b, e, f, first]
        north = self[b, c, f, g, first]
        north_east = self[c, d, g, h, first]
        west = self[e, f, i, j, first]
        middle = self[f, g, j, k, first]
        east = self[g, h, k, l, first]
        south_west = self[i, j, m, n, first]
        south = self[j, k, n, o, first]
        south_east = self[k, l, o, p, first]

        return self.forest.join(
            self[north_west, north, west, middle, second],
            self[north, north_east, middle, east, second],
            self[west, middle, south_west, south, second],
            self[middle, east, south, south_east, second],
        )
