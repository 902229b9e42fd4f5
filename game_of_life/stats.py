"""Stats keeps a count for each cell. A World uses it to count births."""

import operator
from collections.abc import Iterator

from game_of_life._support import StatsSupport
from game_of_life.display.heat import colour_for, rows_of_counts
from game_of_life.display.terminal import paint
from game_of_life.globals import MAX_COLS, MAX_ROWS

__all__ = ["Stats"]


def letter_for(count: int) -> str:
    """Return `.` for no births, `A` for 1, `B` for 2, and so on to `Z` for 26 or more."""
    if count == 0:
        return "."
    if count >= 26:
        return "Z"
    return chr(ord("A") + count - 1)


class Stats(StatsSupport):  # The base class lets notebooks and NumPy use a Stats.
    """A table with one count for each cell. The default size is 11 by 11.

    `Stats(None, None)` makes a table with no edges.

    >>> stats = Stats(2, 4)
    >>> stats.record(0, 1, 3)
    True
    >>> stats.record(1, 3, 99)
    True
    >>> stats.record(2, 0, 1)  # There is no row 2.
    False
    >>> print(stats)
    .C..
    ...Z
    """

    def __init__(self, rows: int | None = MAX_ROWS, cols: int | None = MAX_COLS) -> None:
        self._size = (_check_side(rows), _check_side(cols))
        # Each key is a (row, col). Only counts above 0 are stored, so a huge table fits in memory.
        self._counts: dict[tuple[int, int], int] = {}

    def record(self, r: int, c: int, val: int) -> bool:
        """Add `val` to the count of a cell, and return True. A count never goes below 0.

        If the cell is outside the table, change nothing and return False.
        """
        # operator.index(x) raises TypeError if x is not an integer. Otherwise it returns x.
        r, c, val = operator.index(r), operator.index(c), operator.index(val)
        rows, cols = self._size
        if rows is not None and not 0 <= r < rows:
            return False
        if cols is not None and not 0 <= c < cols:
            return False

        cell = (r, c)
        count = self._counts.get(cell, 0) + val
        if count > 0:
            self._counts[cell] = count
        elif cell in self._counts:
            del self._counts[cell]
        return True

    def display(self) -> None:
        """Print the table with a letter for each count, and then print an empty line."""
        for counts in rows_of_counts(self._counts, self._size):
            letters_and_colours = []
            for count in counts:
                letters_and_colours.append((letter_for(count), colour_for(count)))
            print(paint(letters_and_colours))
        print()

    # Python calls the methods below for `stats[r, c]`, `for cell in stats` and `print(stats)`.

    def __getitem__(self, cell: tuple[int, int]) -> int:
        r, c = cell
        return self._counts.get((r, c), 0)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Give the cells whose count is above 0, row by row, from left to right."""
        return iter(sorted(self._counts))

    def __str__(self) -> str:
        lines = []
        for counts in rows_of_counts(self._counts, self._size):
            lines.append("".join(letter_for(count) for count in counts))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} with a total of {sum(self._counts.values())}>"


def _check_side(number: int | None) -> int | None:
    """Check a number of rows or columns, and return it. None means that there is no limit."""
    if number is None:
        return None
    number = operator.index(number)
    if number < 0:
        raise ValueError(f"the size of a Stats cannot be negative, but it is {number}")
    return number
