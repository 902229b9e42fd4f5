"""A count for every cell of a board, added to all at once."""

import struct
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game_of_life.engine._board import Board
from game_of_life.engine._geometry import to_digits

__all__ = ["Tally"]


@dataclass(frozen=True)
class Tally:
    """Counts in binary, with a board for each digit: planes[k] has the cells whose bit k is 1."""

    planes: tuple[Board, ...] = ()

    def add(self, cells: Board) -> "Tally":
        """Return the tally with one more for each of these cells."""
        planes, carry = list(self.planes), cells
        for digit, plane in enumerate(self.planes):
            if not carry:
                break
            planes[digit], carry = carry ^ plane, carry & plane
        return Tally((*planes, carry) if carry else tuple(planes))

    def strips(self) -> Iterator[tuple[int, int, Sequence[int]]]:
        """Yield (row, col, counts) for stretches of row that together hold every count above 0."""
        digits_at: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
        for digit, plane in enumerate(self.planes):
            for row, col, bits in plane._strips():
                digits_at[row, col][digit] = bits
        for (row, col), digits in digits_at.items():
            width = max(bits.bit_length() for bits in digits.values())
            counts = sum(_spread(bits) << digit for digit, bits in digits.items())
            yield row, col, struct.unpack(f"<{width}I", counts.to_bytes(4 * width, "little"))


def _spread(bits: int) -> int:
    """Move each bit into a 32-bit field of its own, where whole counts can be summed."""
    fields = to_digits(bits).replace("0", "\0").replace("1", "\1").encode("utf-32-le")
    return int.from_bytes(fields, "little")
