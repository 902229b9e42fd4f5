"""What every board can do, whether or not it has edges."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Final, NamedTuple, Self, SupportsIndex

from game_of_life.engine._arguments import as_bounds, as_cell, whole
from game_of_life.engine._rule import Rule, as_rule, rule_of
from game_of_life.engine.geometry import Bounds, BoundsLike, Cell, CellLike, Strip, to_digits
from game_of_life.engine.limits import check_generation, check_picture

BitOperation = Callable[[int, int], int]

_MAX_AREA_IN_REPR: Final = 400


class Cost(NamedTuple):
    """Estimates that let a search or a history keep to a budget without looking at a clock."""

    work: int  # To take one step and study the result, in microseconds or so.
    memory: int  # In bytes.


class Board(ABC):
    """An immutable set of live cells, with a rule and a generation number.

    Equal cells, rule and edges make equal boards, whatever the generation. The operators -, |, &
    and ^ work as on sets, with another board or any cells on the right.
    """

    def __init__(self, rule: Rule | str, generation: SupportsIndex) -> None:
        self._rule, self._generation = as_rule(rule), whole(generation, "the generation")
        check_generation(self._generation)

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def generation(self) -> int:
        return self._generation

    @property
    @abstractmethod
    def population(self) -> int:
        """The number of live cells."""

    @property
    @abstractmethod
    def bounds(self) -> Bounds | None:
        """The smallest rectangle around the live cells, or None if there are none."""

    def step(self, count: SupportsIndex = 1) -> Self:
        """Return the board as it will be in `count` generations."""
        count = whole(count, "the count of generations")
        if count < 0:
            raise ValueError(f"cannot step {count} generations: Life does not run backwards")
        check_generation(self._generation + count)
        return self._advance(count) if count else self

    # One step in three parts, which is how `World.update` spells out the rule.

    def dead_cells_with_neighbours(self, counts: Iterable[SupportsIndex]) -> Self:
        """Select the dead cells that have one of these numbers of live neighbours."""
        return self._selected(rule_of(frozenset(counts), frozenset()))

    def live_cells_with_neighbours(self, counts: Iterable[SupportsIndex]) -> Self:
        """Select the live cells that have one of these numbers of live neighbours."""
        return self._selected(rule_of(frozenset(), frozenset(counts)))

    def followed_by(self, cells: Iterable[CellLike]) -> Self:
        """Return the next generation, given all the cells that are alive in it."""
        check_generation(self._generation + 1)
        later = self._combine(cells, lambda _, theirs: theirs)
        later._generation += 1  # It is new, so nobody sees it change.
        return later

    def follows(self, earlier: "Board") -> bool:
        """Say whether this board was made from `earlier`, and is one generation after it.

        A board that was made from scratch, or read from a file, follows no other.
        """
        if not isinstance(earlier, Board):
            raise TypeError(f"follows() needs a board, not {earlier!r:.40}")
        return self._generation == earlier._generation + 1 and self._origin() is earlier._origin()

    def covers(self, cell: CellLike) -> bool:
        """Say whether a position is on the board at all."""
        edges = self.edges
        return edges is None or edges.holds(as_cell(cell))

    def cleared(self) -> Self:
        """Return a board like this one with no live cells."""
        return self - self

    def generations(self) -> Iterator[Self]:
        """Yield this board, then each later one, without end."""
        board = self
        while True:
            yield board
            board = board.step()

    def moved(self, down: SupportsIndex, right: SupportsIndex) -> Self:
        """Shift the cells. They wrap on a torus, and are lost beyond a dead edge."""
        return self._moved(whole(down, "down"), whole(right, "right"))

    def turned(self, quarters: SupportsIndex = 1) -> Self:
        """Turn clockwise. A grid turns whole; a plane keeps the top-left corner of its bounds."""
        board = self
        for _ in range(whole(quarters, "quarters") % 4):
            board = board._transposed().flipped()
        return board

    @abstractmethod
    def flipped(self) -> Self:
        """Mirror left to right: a whole grid, or a plane within its bounds."""

    def cropped(self, bounds: BoundsLike) -> Self:
        """Keep only the cells within a rectangle, where they are."""
        return self._cropped(as_bounds(bounds))

    @abstractmethod
    def with_rule(self, rule: Rule | str) -> Self:
        """Return the same cells and edges under another rule."""

    def to_rows(self, within: BoundsLike | None = None) -> list[list[bool]]:
        """List every cell of a grid, of a plane's bounds, or of `within`, as True or False."""
        frame = self.frame if within is None else as_bounds(within)
        if frame and (frame.height < 1 or frame.width < 1):
            raise ValueError(f"there are no cells within {frame}")
        return [[digit == "1" for digit in row] for row in self._digits(frame)]

    @abstractmethod
    def __getitem__(self, cell: CellLike) -> bool:
        """Say whether a cell is alive. Beyond an edge, none is."""

    def __contains__(self, cell: CellLike) -> bool:
        return self[cell]

    def __iter__(self) -> Iterator[Cell]:
        """Yield the live cells in reading order."""
        for row, col, bits in self.strips():
            # Searching text is linear; peeling the bits off one by one would be quadratic.
            digits, offset = to_digits(bits), -1
            while (offset := digits.find("1", offset + 1)) >= 0:
                yield row, col + offset

    def __len__(self) -> int:
        return self.population

    @abstractmethod
    def __bool__(self) -> bool: ...

    def __sub__(self, cells: Iterable[CellLike]) -> Self:
        return self._combine(cells, lambda ours, theirs: ours ^ (ours & theirs))

    def __or__(self, cells: Iterable[CellLike]) -> Self:
        return self._combine(cells, operator.or_)

    def __and__(self, cells: Iterable[CellLike]) -> Self:
        return self._combine(cells, operator.and_)

    def __xor__(self, cells: Iterable[CellLike]) -> Self:
        return self._combine(cells, operator.xor)

    def __str__(self) -> str:
        return self._picture(self.frame)

    def __deepcopy__(self, _: object) -> Self:
        return self  # It never changes, so it can stand for its own copy.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this, so it is there to import.

        if copy is False:
            raise ValueError("a board's cells are packed, so an array of them is always a copy")
        rows = self._digits(self.frame)
        cells = numpy.frombuffer("".join(rows).encode(), "S1") == b"1"
        return cells.reshape(len(rows), len(rows[0]) if rows else 0).astype(dtype or bool)

    def _repr_svg_(self, name: str = "") -> str:
        from game_of_life.display import svg  # Only a notebook asks for a picture.

        frame = self.edges or (self.bounds or Bounds(0, 0, 0, 0)).widened(1)
        scale = svg.scale_to_fit(*frame.spans(), svg.NOTEBOOK_DOTS)
        caption = f"generation {self.generation:,}, population {self.population:,}"
        caption = svg.with_scale(f"{name}: {caption}" if name else caption, scale)
        return svg.Page([svg.Panel(self.dots(frame.scaled_down(scale), scale), caption)]).as_svg()

    def _repr_html_(self) -> str:
        from game_of_life.display import svg

        return svg.as_img(self._repr_svg_().encode(), repr(self))

    # What the other packages need beyond the manual: the edges, cells in bulk, and the cost.

    @property
    def edges(self) -> Bounds | None:
        """The whole of a grid; None on the plane."""
        return None

    @property
    def wrap(self) -> bool:
        return False

    @property
    def frame(self) -> Bounds | None:
        """What a drawing of the whole board shows."""
        return self.edges or self.bounds

    @abstractmethod
    def strips(self) -> Iterator[Strip]:
        """Yield the strips that have live cells, in reading order."""

    @abstractmethod
    def with_strips(self, strips: Iterable[Strip]) -> Self:
        """Return a board like this one that holds just these cells."""

    @abstractmethod
    def dots(self, window: Bounds, scale: int = 1) -> list[str]:
        """Spell a window in 0 and 1, at a cost that follows the window and not the population.

        The window counts dots. Dot (i, j) is the square of cells, `scale` a side, that starts at
        (i * scale, j * scale), and it is 1 if any of them is alive. The scale is a power of two.
        """

    @abstractmethod
    def cost(self) -> Cost: ...

    def check_listable(self) -> None:  # noqa: B027
        """Raise ValueError if `with_strips` would refuse this board's own strips."""

    def forget(self) -> None:  # noqa: B027
        """Free whatever was remembered to make stepping quick."""

    # The rest is the engine's own.

    def _digits(self, frame: Bounds | None) -> list[str]:
        if frame is None:
            return []
        check_picture(frame)
        return self.dots(frame)

    def _picture(self, frame: Bounds | None) -> str:
        return "\n".join(self._digits(frame)).replace("0", ".").replace("1", "X")

    def _description(self) -> str:
        """Return the end of a repr. The cells come last, since pytest cuts out the middle."""
        text = f"{self.rule}, generation {self.generation}, population {self.population}"
        box = self.bounds if self.population <= _MAX_AREA_IN_REPR else None
        if box is None or box.height * box.width > _MAX_AREA_IN_REPR:
            return text
        rows = self._picture(box).replace("\n", "/")
        return f"{text}: {rows} at ({box.top}, {box.left})"

    @abstractmethod
    def _origin(self) -> object:
        """Return an object that this board shares only with the boards made from it."""

    @abstractmethod
    def _advance(self, count: int) -> Self: ...

    @abstractmethod
    def _selected(self, rule: Rule) -> Self:
        """Return the cells that one step by another rule would give, in this generation."""

    @abstractmethod
    def _moved(self, down: int, right: int) -> Self: ...

    @abstractmethod
    def _cropped(self, box: Bounds) -> Self: ...

    @abstractmethod
    def _transposed(self) -> Self:
        """Swap rows for columns."""

    @abstractmethod
    def _combine(self, cells: Iterable[CellLike], operation: BitOperation) -> Self:
        """Merge with other cells, position by position."""

    @abstractmethod
    def _fingerprint(self) -> Hashable:
        """Return a small value that two boards share if one is a repeat of the other."""

    @abstractmethod
    def _shift_from(self, earlier: Self) -> Cell | None:
        """If this board repeats an earlier one, return how far it has moved."""
