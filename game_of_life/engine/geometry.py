"""Types for positions: a cell, a rectangle of cells, and a strip of cells stored as bits."""

from collections.abc import Iterable
from typing import NamedTuple, SupportsIndex

# (row, col). Rows grow downward.
Cell = tuple[int, int]

# A cell as a caller may give it. SupportsIndex is any whole number, such as an int or NumPy's.
CellLike = tuple[SupportsIndex, SupportsIndex]
BoundsLike = tuple[SupportsIndex, SupportsIndex, SupportsIndex, SupportsIndex]

# (row, col, bits): a piece of one row, in which bit i is the cell (row, col + i).
Strip = tuple[int, int, int]


class Bounds(NamedTuple):
    """A rectangle of cells that includes all four of its edges."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def height(self) -> int:
        return self.bottom - self.top + 1

    @property
    def width(self) -> int:
        return self.right - self.left + 1

    def holds(self, cell: Cell) -> bool:
        return self.top <= cell[0] <= self.bottom and self.left <= cell[1] <= self.right

    def moved(self, down: int, right: int) -> "Bounds":
        return Bounds(self.top + down, self.left + right, self.bottom + down, self.right + right)

    def widened(self, margin: int) -> "Bounds":
        top, left, bottom, right = self
        return Bounds(top - margin, left - margin, bottom + margin, right + margin)

    def overlap(self, other: "Bounds") -> "Bounds | None":
        top, left = max(self.top, other.top), max(self.left, other.left)
        bottom, right = min(self.bottom, other.bottom), min(self.right, other.right)
        return Bounds(top, left, bottom, right) if top <= bottom and left <= right else None

    def spans(self) -> tuple[range, range]:
        return range(self.top, self.bottom + 1), range(self.left, self.right + 1)

    def scaled_down(self, scale: int) -> "Bounds":
        """Measure the rectangle in squares of `scale` by `scale` cells."""
        return Bounds(*(edge // scale for edge in self))


def enclose(boxes: Iterable[tuple[int, int, int, int] | None]) -> Bounds | None:
    """Return the smallest rectangle around the given ones, or None if there are none."""
    present = list(filter(None, boxes))  # Leave out each None.
    if not present:
        return None
    tops, lefts, bottoms, rights = zip(*present, strict=True)
    return Bounds(min(tops), min(lefts), max(bottoms), max(rights))


def shifted(strips: Iterable[Strip], by: Cell) -> Iterable[Strip]:
    down, right = by
    return ((row + down, col + right, bits) for row, col, bits in strips)


def lowest_bit(bits: int) -> int:
    """Return the position of the lowest 1. `bits & -bits` clears all the others."""
    return (bits & -bits).bit_length() - 1


def to_digits(bits: int, width: int = 0, scale: int = 1) -> str:
    """Write a strip's bits as 0 and 1, from left to right.

    Each digit stands for `scale` cells, and it is 1 if any of them is alive.

    >>> to_digits(0b000110, 6), to_digits(0b000110, 6, scale=2)
    ('011000', '110')
    """
    reach = 1
    while reach < scale:
        bits |= bits >> reach
        reach *= 2
    return bin(bits)[2:].zfill(width)[::-scale]


def from_digits(digits: str) -> int:
    """Turn left-to-right digits back into a strip's bits."""
    return int(digits[::-1] or "0", 2)
