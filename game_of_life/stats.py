"""How often each cell has been born."""

from collections import defaultdict
from collections.abc import Iterator
from string import ascii_uppercase
from typing import Final

from game_of_life._terminal import HEAT, has_colour, heat_band, paint
from game_of_life.globals import MAX_COLS, MAX_ROWS

__all__ = ["Stats"]

_SYMBOLS: Final = "." + ascii_uppercase
_MAX_MAP_CELLS: Final = 2**26


class Stats:
    """A count of births for each cell. With None for `rows` and `cols`, there are no edges.

    >>> stats = Stats(2, 4)
    >>> stats.record(0, 1, 3), stats.record(1, 3, 99), stats.record(2, 0, 1)
    (True, True, False)
    >>> print(stats)
    .C..
    ...Z
    """

    def __init__(self, rows: int | None = MAX_ROWS, cols: int | None = MAX_COLS) -> None:
        self._rows, self._cols = rows, cols
        self._counts: dict[int, dict[int, int]] = defaultdict(dict)

    def record(self, r: int, c: int, val: int) -> bool:
        """Add `val` to a cell's count, which stops at 0. Return False if it is out of bounds."""
        if self._rows is not None and not 0 <= r < self._rows:
            return False
        if self._cols is not None and not 0 <= c < self._cols:
            return False
        row = self._counts[r]
        count = row.pop(c, 0) + val
        if count > 0:
            row[c] = count
        return True

    def display(self) -> None:
        """Print the map, then an empty line: `.` for no births, `A` to `Z` for 1 to 26 or more."""
        for line in str(self).splitlines():
            print(paint((symbol, _shade(symbol)) for symbol in line) if has_colour() else line)
        print()

    def __getitem__(self, cell: tuple[int, int]) -> int:
        row, col = cell
        return self._counts.get(row, {}).get(col, 0)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Yield the cells whose count is above 0."""
        return ((row, col) for row, counts in self._counts.items() for col in counts)

    def __str__(self) -> str:
        rows, cols = self._extent()
        if len(rows) * max(len(cols), 64) > _MAX_MAP_CELLS:  # A narrow row still costs a line.
            raise ValueError(
                f"a birth map of {len(cols):,} by {len(rows):,} cells is past the limit of "
                f"{_MAX_MAP_CELLS:,}"
            )
        return "\n".join(self._line(row, cols) for row in rows)

    def __repr__(self) -> str:
        return f"<Stats of {sum(sum(row.values()) for row in self._counts.values())} births>"

    def _extent(self) -> tuple[range, range]:
        """Return the rows and columns of the map. Without edges, it fits around the births."""
        used = {row: counts for row, counts in self._counts.items() if counts}
        ends = [end(counts) for counts in used.values() for end in (min, max)]
        return _span(self._rows, list(used)), _span(self._cols, ends)

    def _line(self, row: int, cols: range) -> str:
        line, left = [_SYMBOLS[0]] * len(cols), cols.start
        for col, count in self._counts.get(row, {}).items():
            line[col - left] = _SYMBOLS[count] if count < 26 else "Z"
        return "".join(line)


def _span(size: int | None, used: list[int]) -> range:
    if size is not None:
        return range(size)
    return range(min(used), max(used) + 1) if used else range(0)


def _shade(symbol: str) -> str:
    count = _SYMBOLS.index(symbol)
    return HEAT[heat_band(count)] if count else ""
