"""A plane is a board with no edges."""

from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Final, Self, SupportsIndex

from game_of_life.engine._arguments import Rows, as_cell, read_rows, strips_of_cells
from game_of_life.engine._board import BitOperation, Board, Cost
from game_of_life.engine._rule import CONWAY, Rule
from game_of_life.engine.geometry import Bounds, Cell, CellLike, Strip
from game_of_life.engine.limits import check_coordinates, check_squares
from game_of_life.engine.plane import _chaos, _reshaping, _survey
from game_of_life.engine.plane._hashlife import HashLife
from game_of_life.engine.plane._quadtree import Node

# Golly centres its tree on row 1. We do the same, so that we can use a macrocell file's nodes.
CENTRE_ROW: Final = 1


class Plane(Board):
    """A board with no edges. HashLife steps it, with help from a grid while it is chaotic.

    >>> r_pentomino = Plane([(0, 1), (0, 2), (1, 0), (1, 1), (2, 1)])
    >>> r_pentomino.step(1103).population
    116
    """

    def __init__(
        self,
        cells: Iterable[CellLike] = (),
        *,
        rule: Rule | str = CONWAY,
        generation: SupportsIndex = 0,
    ) -> None:
        super().__init__(rule, generation)
        self._futures = HashLife(self._rule)
        self._root = self._futures.forest.trim(self._tree_of(cells))
        check_coordinates(self.bounds)

    @classmethod
    def from_rows(cls, rows: Rows, *, rule: Rule | str = CONWAY) -> Self:
        """Make a plane from lists, an array or a picture as text. The first cell is (0, 0)."""
        strips, _ = read_rows(rows)
        return cls(rule=rule).with_strips(strips)

    @property
    def population(self) -> int:
        return self._root.population

    @property
    def bounds(self) -> Bounds | None:
        return Bounds(*_survey.bounds_of(self._root, *self._corner())) if self else None

    def flipped(self) -> Self:
        return self._in_place(_reshaping.flipped(self._futures.forest, self._root))

    def with_rule(self, rule: Rule | str) -> Self:
        return type(self)(self, rule=rule, generation=self._generation)

    def __getitem__(self, cell: CellLike) -> bool:
        (row, col), (top, left) = as_cell(cell), self._corner()
        return _survey.is_alive(self._root, row - top, col - left)

    def __bool__(self) -> bool:
        return self._root.population > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Plane):
            return NotImplemented
        return self._rule == other._rule and _survey.same_cells(self._root, other._root, set())

    def __hash__(self) -> int:
        return hash((self._rule, self.bounds, self._fingerprint()))

    def __repr__(self) -> str:
        return f"<Plane, {self._description()}>"

    def __getstate__(self) -> dict[str, object]:
        """Pickle the cells, but not HashLife's cache."""
        return vars(self) | {"_futures": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _futures=HashLife(state["_rule"]))

    def strips(self) -> Iterator[Strip]:
        top, left = self._corner()
        return _survey.strips_of([(self._root, left)], top)

    def with_strips(self, strips: Iterable[Strip]) -> Self:
        return self._with_root(self._build(strips))

    def dots(self, window: Bounds, scale: int = 1) -> list[str]:
        return _survey.dots_of(self._root, *self._corner(), window, scale)

    def cost(self) -> Cost:
        nodes = _survey.count_nodes(self._root)
        return Cost(work=20 + 10 * nodes, memory=400 * nodes)

    def check_listable(self) -> None:
        check_squares(_survey.count_squares(self._root, {}))

    def count_squares(self) -> tuple[int, int]:
        """Return how many squares of the tree are occupied, and how many of those differ."""
        return _survey.count_squares(self._root, {}), _survey.count_nodes(self._root)

    def forget(self) -> None:
        self._futures.forget()

    @property
    def work_done(self) -> float:
        """The work of all steps so far, by every board that shares this board's cache."""
        return self._futures.work

    def limit_work(self, total: float) -> None:
        """Make stepping raise OutOfWorkError when `work_done` passes this total."""
        self._futures.work_limit = total

    def _origin(self) -> object:
        return self._futures

    def _advance(self, count: int) -> Self:
        if count == 1:
            return self._with_root(self._futures.step_once(self._root, self._rule), later_by=1)
        return self._with_root(_chaos.advance(self._futures, self._rule, self._root, count), count)

    def _selected(self, rule: Rule) -> Self:
        return self._with_root(self._futures.step_once(self._root, rule))

    def _moved(self, down: int, right: int) -> Self:
        if not (box := self.bounds):
            return self
        check_coordinates(box.moved(down, right))
        return self._shifted(down, right)

    def _shifted(self, down: int, right: int) -> Self:
        self._futures.forget_if_full()
        return self._with_root(_reshaping.moved(self._futures.forest, self._root, down, right))

    def _cropped(self, box: Bounds) -> Self:
        top, left = self._corner()
        forest, inside = self._futures.forest, box.moved(-top, -left)
        return self._with_root(_reshaping.cropped(forest, self._root, inside, {}))

    def _transposed(self) -> Self:
        return self._in_place(_reshaping.transposed(self._futures.forest, self._root))

    def _in_place(self, mirrored: Node) -> Self:
        """Bring a mirrored tree back to this board's top-left corner."""
        plane = self._with_root(mirrored)
        here, there = self.bounds, plane.bounds
        return plane.moved(here.top - there.top, here.left - there.left) if here and there else self

    def _combine(self, cells: Iterable[CellLike], operation: BitOperation) -> Self:
        self._futures.forget_if_full()
        theirs = self._tree_of(cells)
        adds_their_cells = operation(0, 1)
        if adds_their_cells and not isinstance(cells, Board):
            check_coordinates(self._with_root(theirs).bounds)
        return self._with_root(self._futures.forest.combine(self._root, theirs, operation))

    def _fingerprint(self) -> Hashable:
        return self.population, _survey.fingerprint_of(self._root)

    def _shift_from(self, earlier: Self) -> Cell | None:
        now, then = self.bounds, earlier.bounds
        if self == earlier:
            return 0, 0
        if not now or not then or (now.height, now.width) != (then.height, then.width):
            return None
        shift = now.top - then.top, now.left - then.left
        return shift if earlier._shifted(*shift) == self else None

    def _corner(self) -> Cell:
        half = 1 << (self._root.level - 1)
        return CENTRE_ROW - half, -half

    def _with_root(self, root: Node, later_by: int = 0) -> Self:
        # Skipping __init__ lets every generation share HashLife's cache.
        plane = object.__new__(type(self))
        plane._futures, plane._rule = self._futures, self._rule
        plane._root = self._futures.forest.trim(root)
        plane._generation = self._generation + later_by
        return plane

    def _tree_of(self, cells: Iterable[CellLike]) -> Node:
        if isinstance(cells, Plane):
            return cells._root
        return self._build(cells.strips() if isinstance(cells, Board) else strips_of_cells(cells))

    def _build(self, strips: Iterable[Strip]) -> Node:
        return self._futures.forest.build(_centred(strips))


def _centred(strips: Iterable[Strip]) -> Iterator[Strip]:
    """Count rows from the tree's centre, and raise ValueError for a cell that is too far away."""
    for row, col, bits in strips:
        if bits:
            if max(abs(row), abs(col)).bit_length() > 64:
                check_coordinates(Bounds(row, col, row, col))
            yield row - CENTRE_ROW, col, bits
