"""The infinite board."""

import operator
from collections.abc import Hashable, Iterable, Iterator
from typing import Final, Self

from game_of_life.engine import _survey
from game_of_life.engine._board import BitOperation, Board
from game_of_life.engine._geometry import Bounds, Cell, Strip, moved
from game_of_life.engine._hashlife import HashLife
from game_of_life.engine._limits import check_coordinates
from game_of_life.engine._quadtree import Node
from game_of_life.engine._rule import CONWAY, Rule

__all__ = ["Plane"]

# Golly centres its tree on row 1. Doing the same lets a macrocell file load node for node.
_CENTRE_ROW: Final = 1
_BYTES_PER_NODE: Final = 400


class Plane(Board):
    """A board with no edges, stepped by HashLife.

    >>> r_pentomino = Plane([(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)])
    >>> r_pentomino.step(1103).population
    116
    """

    def __init__(
        self, cells: Iterable[Cell] = (), *, rule: Rule | str = CONWAY, generation: int = 0
    ) -> None:
        super().__init__(rule, generation)
        self._life = HashLife(self._rule)
        self._root = self._life.forest.trim(self._tree_of(cells))
        check_coordinates(self.bounds)

    @property
    def population(self) -> int:
        return self._root.population

    @property
    def bounds(self) -> Bounds | None:
        return Bounds(*_survey.bounds_of(self._root, *self._corner())) if self else None

    def __contains__(self, cell: Cell) -> bool:
        top, left = self._corner()
        return _survey.is_alive(self._root, cell[0] - top, cell[1] - left)

    def __bool__(self) -> bool:
        return self._root.population > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Plane):
            return NotImplemented
        return self._rule == other._rule and _survey.same_cells(self._root, other._root, set())

    def __hash__(self) -> int:
        return hash((self._rule, self.bounds, self._fingerprint()))

    def __repr__(self) -> str:
        return f"<Plane, {self.rule}, generation {self.generation}, population {self.population}>"

    def _corner(self) -> Cell:
        half = 1 << self._root.level - 1
        return _CENTRE_ROW - half, -half

    def _advance(self, count: int) -> Self:
        return self._with_root(self._life.advance(self._root, count), count)

    def _combine(self, cells: Iterable[Cell], operation: BitOperation) -> Self:
        self._life.forget_if_full()
        return self._with_root(
            self._life.forest.combine(self._root, self._tree_of(cells), operation)
        )

    def _with_strips(self, strips: Iterable[Strip]) -> Self:
        return self._with_root(self._build(strips))

    def _with_root(self, root: Node, later_by: int = 0) -> Self:
        # Skipping __init__ lets every generation share what HashLife has learnt.
        plane = object.__new__(type(self))
        plane._life, plane._rule = self._life, self._rule
        plane._root, plane._generation = self._life.forest.trim(root), self._generation + later_by
        return plane

    def _tree_of(self, cells: Iterable[Cell]) -> Node:
        if isinstance(cells, Plane):
            return cells._root
        if isinstance(cells, Board):
            return self._build(cells._strips())
        return self._build((operator.index(row), operator.index(col), 1) for row, col in cells)

    def _build(self, strips: Iterable[Strip]) -> Node:
        return self._life.forest.build(_centred(strips))

    def _covers(self, cell: Cell) -> bool:
        return True

    def _frame(self) -> Bounds | None:
        return self.bounds

    def _strips(self) -> Iterator[Strip]:
        top, left = self._corner()
        return _survey.strips_of([(self._root, left)], top)

    def _dots(self, window: Bounds, scale: int = 1) -> list[str]:
        return _survey.dots_of(self._root, *self._corner(), window, scale)

    def _fingerprint(self) -> Hashable:
        return self.population, _survey.fingerprint_of(self._root)

    def _shift_from(self, earlier: Self) -> Cell | None:
        now, then = self.bounds, earlier.bounds
        if self == earlier:
            return 0, 0
        if not now or not then or (now.height, now.width) != (then.height, then.width):
            return None
        shift = now.top - then.top, now.left - then.left
        return shift if self._with_strips(moved(earlier._strips(), shift)) == self else None

    def _weight(self) -> int:
        return _survey.count_nodes(self._root) * _BYTES_PER_NODE

    def _work(self) -> int:
        return 20 + _survey.count_nodes(self._root) * 10


def _centred(strips: Iterable[Strip]) -> Iterator[Strip]:
    """Count rows from the tree's centre, and refuse a cell that no tree could reach."""
    for row, col, bits in strips:
        if bits:
            if max(abs(row), abs(col)).bit_length() > 64:
                check_coordinates(Bounds(row, col, row, col))
            yield row - _CENTRE_ROW, col, bits
