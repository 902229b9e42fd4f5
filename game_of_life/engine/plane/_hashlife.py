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
take a blink. Chaos does not repeat, and gains nothing: see `_chaos.py`.

The idea is Bill Gosper's.
"""

from functools import partial
from typing import Any, Final

from game_of_life.engine._rule import Rule
from game_of_life.engine.limits import OutOfWorkError
from game_of_life.engine.plane._leaves import conway_centre, later_centre
from game_of_life.engine.plane._quadtree import EMPTY, LEAF_LEVEL, Forest, Node, block_of
from game_of_life.engine.plane._single_step import SingleStep

# Remembered nodes and futures together. At this many, all are forgotten and learnt afresh.
_CACHE_ENTRIES: Final = 2_000_000

# Four quadrants (north-west, north-east, south-west, south-east), and a number of generations.
_Question = tuple[Node, Node, Node, Node, int]


class HashLife(dict[_Question, Node]):
    """A table of futures, which works one out when it is first looked up.

    A board shares the table with its descendants, and it is freed with them.
    """

    __slots__ = (
        "__weakref__",
        "_later_centre",
        "_single_steps",
        "_work_of_a_step",
        "forest",
        "was_outrun",
        "work",
        "work_limit",
    )

    def __init__(self, rule: Rule) -> None:
        self._later_centre = conway_centre if rule._is_conway else partial(later_centre, rule)
        self._work_of_a_step = 2.2 if rule._is_conway else 4.5
        self.forest = Forest()
        self._single_steps: dict[Rule, SingleStep] = {}
        self.work, self.work_limit = 0.0, float("inf")  # In microseconds or so.
        self.was_outrun = False  # By a grid, when they last raced.

    def advance(self, root: Node, generations: int) -> Node:
        """Return a whole pattern, some generations later, around the same centre."""
        self.forget_if_full()
        # Leave room for the pattern to spread at full speed and still be within the future.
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
        """Count some work, and look to the limits."""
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
        """Free the memory. Nodes still in use stay valid; they just stop being shared."""
        tables: list[dict[Any, Node]] = [self, self.forest.nodes, *self._single_steps.values()]
        for table in tables:
            while table:  # A piece at a time, so that a key can interrupt it.
                table.popitem()
            table.clear()

    def __missing__(self, question: _Question) -> Node:
        """Work out the centre of four quadrants, later by at most half a quadrant's side."""
        nw, ne, sw, se, generations = question
        if not (nw.population or ne.population or sw.population or se.population):
            future = EMPTY[nw.level]
        elif not nw.quads:
            bits, steps = self._later_centre(
                block_of(nw.bits, ne.bits, sw.bits, se.bits), generations
            )
            self.work += 5 + steps * self._work_of_a_step
            future = self.forest.leaf(bits)
        elif not generations:
            future = self.forest.join(nw.quads[3], ne.quads[2], sw.quads[1], se.quads[0])
        else:
            if nw.level > LEAF_LEVEL + 1:  # That is often enough, and far fewer calls.
                self.spend(10)
            future = self._divide(nw, ne, sw, se, generations)
        self[question] = future
        return future

    def _divide(self, nw: Node, ne: Node, sw: Node, se: Node, generations: int) -> Node:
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
