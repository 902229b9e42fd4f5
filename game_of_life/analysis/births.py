"""Count births for every cell at once. `Stats` keeps the same counts, one call at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, reduce
from heapq import merge
from itertools import groupby
from operator import or_
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import enclose, to_digits

_MAP_DIGITS: Final = 5  # Enough to count up to Z.
_DOTS_AT_ONCE: Final = 2**18
_AS_BYTES: Final = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class Tally:
    """Counts in binary, with a board for each digit: digits[k] has the cells whose bit k is 1."""

    since: int  # The generation from which it counts.
    digits: tuple[Board, ...] = ()
    restarted_by: str = ""

    @property
    def bounds(self) -> Bounds | None:
        return enclose(digit.bounds for digit in self.digits)

    def add(self, cells: Board) -> "Tally":
        """Return the tally with one more for each of these cells."""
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
        in_order = merge(*map(strips, range(len(self.digits))))
        for (row, left), group in groupby(in_order, key=lambda strip: strip[:2]):
            bits = {place: bits for _, _, bits, place in group}
            width = max(bits.values()).bit_length()
            digits = [to_digits(bits.get(place, 0), width) for place in range(max(bits) + 1)]
            counts = map(count_of, zip(*digits, strict=True))
            yield from [(row, col, count) for col, count in enumerate(counts, left) if count]

    def rows(self, window: Bounds, scale: int = 1) -> Iterator[bytes]:
        """Yield a window as `Board.dots` does, with a count in each byte. Above 31 it is inexact.

        A dot that covers many cells mixes their digits, so only its highest digit is sure.
        """
        low, high = self.digits[:_MAP_DIGITS], self.digits[_MAP_DIGITS:]
        digits = [*low, reduce(or_, high)] if high else low
        width, stride = window.width, _DOTS_AT_ONCE // window.width + 1
        for top in range(window.top, window.bottom + 1, stride):
            part = window._replace(top=top, bottom=min(top + stride - 1, window.bottom))
            # With a byte for each dot, one addition puts a digit in its place for them all.
            total = 0
            for place, digit in enumerate(digits):
                dots = "".join(digit.dots(part, scale)).encode().translate(_AS_BYTES)
                total += int.from_bytes(dots) << place
            counts = total.to_bytes(part.height * width)
            yield from (counts[start : start + width] for start in range(0, len(counts), width))


@dataclass(frozen=True)
class Moment:
    """A board, with the step that led to it and the births so far."""

    board: Board
    before: Board | None  # None if no step led to it.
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
        """Step once. Without `tally`, the count of births starts again."""
        board = self.board.step()
        born = board - self.board
        births = self.births.add(born) if tally else Tally(board.generation)
        return Moment(board, self.board, born, births)
