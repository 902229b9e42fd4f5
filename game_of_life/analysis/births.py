"""Count the births of all cells at once. `Stats` keeps the same counts, but one cell at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from heapq import merge
from itertools import groupby
from operator import or_
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import enclose, to_digits

_MAP_DIGITS: Final = 5  # Five binary digits are enough for a birth map's letters, A to Z.
_DOTS_AT_ONCE: Final = 2**18
_AS_BYTES: Final = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class Tally:
    """A count for every cell, written in binary, with one board for each binary digit.

    A cell that was born 5 times has the count 101. So it is alive in digits[0] and in digits[2].
    """

    since: int  # The generation at which the counting started.
    digits: tuple[Board, ...] = ()
    restarted_by: str = ""

    @property
    def bounds(self) -> Bounds | None:
        return enclose(digit.bounds for digit in self.digits)

    def add(self, cells: Board) -> "Tally":
        """Return a new tally, with 1 added to the count of each of these cells."""
        digits, carry = list(self.digits), cells
        for place, digit in enumerate(self.digits):
            if not carry:
                break
            digits[place], carry = carry ^ digit, carry & digit
        return Tally(self.since, (*digits, carry) if carry else tuple(digits), self.restarted_by)

    def counts(self) -> Iterator[tuple[int, int, int]]:
        """Yield (row, col, count) for each cell that has been born, in reading order."""

        def strips(place: int) -> Iterator[tuple[int, int, int, int]]:
            return ((*strip, place) for strip in self.digits[place].strips())

        count_of = cache(lambda digits: int("".join(reversed(digits)), 2))
        # Put together the strips that start at the same cell. Each column then spells one count.
        in_order = merge(*map(strips, range(len(self.digits))))
        for (row, left), group in groupby(in_order, key=lambda strip: strip[:2]):
            bits = {place: bits for _, _, bits, place in group}
            width = max(bits.values()).bit_length()
            digits = [to_digits(bits.get(place, 0), width) for place in range(max(bits) + 1)]
            counts = map(count_of, zip(*digits, strict=True))
            yield from [(row, col, count) for col, count in enumerate(counts, left) if count]

    def rows(self, window: Bounds, scale: int = 1) -> Iterator[bytes]:
        """Yield the rows of a window, as `Board.dots` does. Each byte is the count of one dot.

        A count above 31 is not exact. If a dot covers many cells, their binary digits are mixed,
        so only the highest digit is right.
        """
        low, high = self.digits[:_MAP_DIGITS], self.digits[_MAP_DIGITS:]
        digits = [*low, reduce(or_, high)] if high else low
        width, rows_at_once = window.width, _DOTS_AT_ONCE // window.width + 1
        for top in range(window.top, window.bottom + 1, rows_at_once):
            part = window._replace(top=top, bottom=min(top + rows_at_once - 1, window.bottom))
            # `total` is one huge integer with a byte for each dot. So one addition serves all dots.
            total = 0
            for place, digit in enumerate(digits):
                dots = "".join(digit.dots(part, scale)).encode().translate(_AS_BYTES)
                total += int.from_bytes(dots) << place
            counts = total.to_bytes(part.height * width)
            yield from (counts[start : start + width] for start in range(0, len(counts), width))


@dataclass(frozen=True)
class Moment:
    """A board, with the board before it, the cells that were just born, and all births so far."""

    board: Board
    before: Board | None  # None if the board was not made by a step.
    born: Board
    births: Tally

    @classmethod
    def of(cls, board: Board, births: Tally | None = None) -> "Moment":
        return cls(board, None, board.cleared(), births or Tally(board.generation))

    @property
    def deaths(self) -> int:
        if self.before is None:
            return 0
        return self.before.population + self.born.population - self.board.population

    @property
    def is_settled(self) -> bool:
        return not self.board if self.before is None else self.board == self.before

    def next(self, tally: bool = True) -> "Moment":
        """Step once. If `tally` is false, the count of births starts again from nothing."""
        board = self.board.step()
        born = board - self.board
        births = self.births.add(born) if tally else Tally(board.generation)
        return Moment(board, self.board, born, births)
