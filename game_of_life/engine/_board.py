"""What every board can do, whether or not it has edges."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Self

from game_of_life.engine._geometry import Bounds, Cell, Strip, to_digits
from game_of_life.engine._limits import check_generation, check_picture
from game_of_life.engine._rule import Rule

__all__ = ["BitOperation", "Board"]

BitOperation = Callable[[int, int], int]


class Board(ABC):
    """An immutable set of live cells, with a rule and a generation number.

    Equal cells, rule and edges make equal boards, whatever the generation. The operators -, |, &
    and ^ work as on sets, with another board or any cells on the right.
    """

    def __init__(self, rule: Rule | str, generation: int) -> None:
        check_generation(generation)
        self._rule = Rule.parse(rule) if isinstance(rule, str) else rule
        self._generation = generation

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

    def step(self, count: int = 1) -> Self:
        """Return the board as it will be in `count` generations."""
        if operator.index(count) < 0:
            raise ValueError(f"cannot step {count} generations: Life does not run backwards")
        check_generation(self._generation + count)
        return self._advance(count) if count else self

    @abstractmethod
    def __contains__(self, cell: Cell) -> bool: ...

    def __iter__(self) -> Iterator[Cell]:
        """Yield the live cells in reading order."""
        for row, col, bits in self._strips():
            # Searching text is linear; peeling the bits off one by one would be quadratic.
            digits, offset = to_digits(bits), -1
            while (offset := digits.find("1", offset + 1)) >= 0:
                yield row, col + offset

    def __len__(self) -> int:
        return self.population

    @abstractmethod
    def __bool__(self) -> bool: ...

    def __sub__(self, cells: Iterable[Cell]) -> Self:
        return self._combine(cells, lambda ours, theirs: ours ^ ours & theirs)

    def __or__(self, cells: Iterable[Cell]) -> Self:
        return self._combine(cells, operator.or_)

    def __and__(self, cells: Iterable[Cell]) -> Self:
        return self._combine(cells, operator.and_)

    def __xor__(self, cells: Iterable[Cell]) -> Self:
        return self._combine(cells, operator.xor)

    def __str__(self) -> str:
        return "\n".join(self._picture()).replace("0", ".").replace("1", "X")

    # The rest serves this package alone.

    def _picture(self) -> list[str]:
        """Spell each row of the frame in 0 and 1."""
        frame = self._frame()
        if frame is None:
            return []
        check_picture(frame)
        return self._dots(frame)

    @abstractmethod
    def _advance(self, count: int) -> Self:
        """Step a count that is known to be in range."""

    @abstractmethod
    def _combine(self, cells: Iterable[Cell], operation: BitOperation) -> Self:
        """Merge with other cells, position by position."""

    @abstractmethod
    def _with_strips(self, strips: Iterable[Strip]) -> Self:
        """Return a board like this one that holds just these cells."""

    @abstractmethod
    def _covers(self, cell: Cell) -> bool:
        """Say whether a position is on the board at all."""

    @abstractmethod
    def _frame(self) -> Bounds | None:
        """Return the rectangle that a drawing of the whole board shows."""

    @abstractmethod
    def _strips(self) -> Iterator[Strip]:
        """Yield the strips that have live cells, in reading order."""

    @abstractmethod
    def _dots(self, window: Bounds, scale: int = 1) -> list[str]:
        """Spell a window in 0 and 1, at a cost that follows the window and not the population.

        The window counts dots. Dot (i, j) is the square of cells, `scale` a side, that starts at
        (i * scale, j * scale), and it is 1 if any of them is alive. The scale is a power of two.
        """

    @abstractmethod
    def _fingerprint(self) -> Hashable:
        """Return a small value that two boards share if one is a repeat of the other."""

    @abstractmethod
    def _shift_from(self, earlier: Self) -> Cell | None:
        """If this board repeats an earlier one, return how far it has moved."""

    @abstractmethod
    def _weight(self) -> int:
        """Estimate the board's memory in bytes."""

    @abstractmethod
    def _work(self) -> int:
        """Estimate, in microseconds or so, the cost of taking one step and studying the result."""
