"""How often each cell has been born."""

from collections.abc import Iterator
from copy import deepcopy
from operator import index
from typing import Any, Self

from game_of_life.display import heat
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
        self._size = (_checked_side(rows), _checked_side(cols))
        # The count of each (row, col). Zeros are left out, so that the grid can be endless.
        self._counts: dict[tuple[int, int], int] = {}

    def record(self, r: int, c: int, val: int) -> bool:
        """Add `val` to a cell's count, which stops at 0. Return False if it is out of bounds."""
        r, c, val = index(r), index(c), index(val)  # index() refuses all but whole numbers.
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
        """Print the map, with a letter for each count, and then an empty line."""
        for row in self._grid():
            pieces = [(letter_for(count), heat.colour_for(count)) for count in row]
            print(paint(pieces))
        print()

    def _grid(self) -> list[list[int]]:
        """List the counts row by row, zeros and all."""
        rows, cols = heat.extent(self._counts, self._size)
        heat.check_size(len(rows), len(cols))
        grid = [[0] * len(cols) for _ in rows]
        for (r, c), count in self._counts.items():
            grid[r - rows.start][c - cols.start] = count
        return grid

    # The rest lets Python's own syntax, NumPy and notebooks work with a Stats.

    def __getitem__(self, cell: tuple[int, int]) -> int:
        r, c = cell
        return self._counts.get((r, c), 0)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Yield the cells whose count is above 0, in reading order."""
        return iter(sorted(self._counts))  # That is a new list, so a loop may record as it goes.

    def __str__(self) -> str:
        lines = []
        for row in self._grid():
            lines.append("".join(letter_for(count) for count in row))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} with a total of {sum(self._counts.values())}>"

    def __copy__(self) -> Self:
        return deepcopy(self)  # So that the copy keeps its own counts.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this, so it is there to import.

        if copy is False:
            raise ValueError("a Stats keeps no zeros, so an array of it is always a copy")
        return numpy.array(self._grid(), dtype or int, ndmin=2)

    def _repr_svg_(self) -> str:
        from game_of_life.display import svg  # Only a notebook asks for a picture.

        return svg.of_counts(self._counts, self._size)

    def _repr_html_(self) -> str:
        from game_of_life.display import svg

        return svg.as_img(self._repr_svg_().encode(), repr(self))


def _checked_side(side: int | None) -> int | None:
    if side is None:
        return None
    if index(side) < 0:
        raise ValueError(f"the size of a Stats cannot be negative, but it is {side}")
    return index(side)
