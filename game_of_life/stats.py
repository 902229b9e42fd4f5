"""How often each cell has been born."""

from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from operator import index
from typing import Any, Self

from game_of_life.display import heat, svg
from game_of_life.globals import MAX_COLS, MAX_ROWS

__all__ = ["Stats"]


class Stats:
    """A grid of counts, one for each cell. With None for `rows` and `cols`, it has no edges.

    >>> stats = Stats(2, 4)
    >>> stats.record(0, 1, 3), stats.record(1, 3, 99), stats.record(2, 0, 1)
    (True, True, False)
    >>> print(stats)
    .C..
    ...Z
    """

    def __init__(self, rows: int | None = MAX_ROWS, cols: int | None = MAX_COLS) -> None:
        self._rows = None if rows is None else index(rows)
        self._cols = None if cols is None else index(cols)
        # _counts[r][c] is a cell's count. Zeros are left out, so that a grid can be endless.
        self._counts: dict[int, dict[int, int]] = defaultdict(dict)

    def record(self, r: int, c: int, val: int) -> bool:
        """Add `val` to a cell's count, which stops at 0. Return False if it is out of bounds."""
        r, c, val = index(r), index(c), index(val)  # Only whole numbers will do.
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
        for row in self._grid():
            heat.print_letters(heat.letters(row))
        print()

    def _grid(self) -> Iterator[list[int]]:
        return heat.lay_out(self._counts, self._rows, self._cols)

    # The rest lets Python's own syntax, NumPy and notebooks work with a Stats.

    def __getitem__(self, cell: tuple[int, int]) -> int:
        r, c = cell
        return self._counts.get(r, {}).get(c, 0)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Yield the cells whose count is above 0."""
        return ((r, c) for r, row in self._counts.items() for c in row)

    def __str__(self) -> str:
        return "\n".join(heat.letters(row) for row in self._grid())

    def __repr__(self) -> str:
        return f"<Stats of {sum(self[cell] for cell in self)} births>"

    def __copy__(self) -> Self:
        return deepcopy(self)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this, so it is there to import.

        return numpy.array(list(self._grid()), dtype or int, ndmin=2)

    def _repr_svg_(self) -> str:
        return svg.of_counts(self._counts, self._rows, self._cols)
