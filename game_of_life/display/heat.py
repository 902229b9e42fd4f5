"""The colours for numbers of births and for the ages of cells, and the size of a birth map."""

from collections.abc import Collection, Mapping
from typing import Final, NamedTuple

from game_of_life.display.terminal import FAINT, shade

# The numbers of rows and columns in a birth map. They are None if the board has no edges.
Size = tuple[int | None, int | None]


class Band(NamedTuple):
    """A range of values that all get the same colour."""

    label: str
    terminal: str  # The colour in a terminal.
    rgb: str  # The colour in a picture.


# Numbers of births. Each band starts at twice the number where the band before it starts.
BANDS: Final = (
    Band("1", shade(27), "#9ec5f0"),
    Band("2-3", shade(30), "#2fb5b0"),
    Band("4-7", shade(64), "#f2d03b"),
    Band("8-15", shade(166), "#f08a24"),
    Band("16+", shade(161), "#c4161c"),
)

# The first two bands are for cells that died two generations ago and one generation ago. The rest
# are ages. A younger cell is lighter, so a colour-blind person can also see the difference.
AGE_BANDS: Final = (
    Band("", FAINT, "#e9ebee"),
    Band("died", FAINT, "#ced3d9"),
    Band("4+", shade(24), "#005f87"),
    Band("3", shade(98), "#875fd7"),
    Band("2", shade(211), "#ff87af"),
    Band("1", shade(214), "#ffaf00"),
)


class Legend(NamedTuple):
    """What the colours in a picture mean."""

    title: str
    bands: tuple[Band, ...]


BIRTHS: Final = Legend("births", BANDS)
AGES: Final = Legend("age", AGE_BANDS)

_MAX_CELLS: Final = 2**26


def band_of(count: int) -> int:
    """Return 0 for no births, and otherwise the number of the band, counting from 1."""
    return min(count.bit_length(), len(BANDS))


def colour_for(count: int) -> str:
    return BANDS[band_of(count) - 1].terminal if count else ""


def check_size(height: int, width: int) -> None:
    if height * max(width, 64) > _MAX_CELLS:  # Even a short row takes some memory and time.
        raise ValueError(
            f"a birth map of {width:,} by {height:,} cells is past the limit of {_MAX_CELLS:,}"
        )


def rows_of_counts(counts: Mapping[tuple[int, int], int], size: Size) -> list[list[int]]:
    """Return a birth map as a list of rows, including the zeros."""
    rows, cols = extent(counts, size)
    check_size(len(rows), len(cols))
    table = [[0] * len(cols) for _ in rows]
    for (row, col), count in counts.items():
        table[row - rows.start][col - cols.start] = count
    return table


def extent(cells: Collection[tuple[int, int]], size: Size) -> tuple[range, range]:
    """Return the rows and the columns of a map. A map with no edges just fits around the cells."""
    height, width = size
    used_rows = {row for row, _ in cells}
    used_cols = {col for _, col in cells}
    return _span(height, used_rows), _span(width, used_cols)


def _span(size: int | None, used: set[int]) -> range:
    if size is not None:
        return range(size)
    return range(min(used, default=0), max(used, default=-1) + 1)
