"""The two scales of colour, for births and for ages, and the size of a birth map."""

from collections.abc import Collection
from typing import Final, NamedTuple

from game_of_life.display.terminal import FAINT, shade

# The rows and columns of a map. Each is None where there are no edges.
Size = tuple[int | None, int | None]


class Band(NamedTuple):
    label: str
    terminal: str
    rgb: str


# Each band starts at twice the count of the one before.
BANDS: Final = (
    Band("1", shade(27), "#9ec5f0"),
    Band("2-3", shade(30), "#2fb5b0"),
    Band("4-7", shade(64), "#f2d03b"),
    Band("8-15", shade(166), "#f08a24"),
    Band("16+", shade(161), "#c4161c"),
)

# From the quietest to the busiest: two fading bands for cells that have died, then old to newborn.
# They run from blue to orange, so that nobody needs to tell red from green.
AGE_BANDS: Final = (
    Band("", FAINT, "#e9ebee"),
    Band("died", FAINT, "#ced3d9"),
    Band("4+", shade(67), "#5f87af"),
    Band("3", shade(98), "#7a55c8"),
    Band("2", shade(168), "#d2508a"),
    Band("1", shade(202), "#ff7a00"),
)


class Legend(NamedTuple):
    """What the colours of a picture stand for."""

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
    if height * max(width, 64) > _MAX_CELLS:  # A narrow row still costs a line.
        raise ValueError(
            f"a birth map of {width:,} by {height:,} cells is past the limit of {_MAX_CELLS:,}"
        )


def extent(cells: Collection[tuple[int, int]], size: Size) -> tuple[range, range]:
    """Return the rows and columns of a map. Where it has no edges, it fits around the cells."""
    height, width = size
    return _span(height, {row for row, _ in cells}), _span(width, {col for _, col in cells})


def _span(size: int | None, used: set[int]) -> range:
    if size is not None:
        return range(size)
    return range(min(used), max(used) + 1) if used else range(0)
