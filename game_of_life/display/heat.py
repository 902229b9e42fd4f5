"""The birth map: a letter for each count, and five bands of colour from cool to hot."""

from collections.abc import Iterable, Iterator, Mapping
from string import ascii_uppercase
from typing import Final, NamedTuple

from game_of_life.display.terminal import Pieces, has_colour, paint, shade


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

_LETTERS: Final = "." + ascii_uppercase
_MAX_CELLS: Final = 2**26

# The counts of each row that has any, by column.
Counts = Mapping[int, Mapping[int, int]]


def band_of(count: int) -> int:
    """Return 0 for no births, and otherwise the number of the band, counting from 1."""
    return min(count.bit_length(), len(BANDS))


def letters(counts: Iterable[int]) -> str:
    """Spell a row: `.` for no births, and `A` to `Z` for 1 to 26 or more."""
    return "".join([_LETTERS[count] if count < 26 else "Z" for count in counts])


_COLOURS: Final = {
    letter: BANDS[band_of(count) - 1].terminal if count else ""
    for count, letter in enumerate(_LETTERS)
}


def coloured(line: str) -> Pieces:
    return [(letter, _COLOURS[letter]) for letter in line]


def print_letters(line: str) -> None:
    print(paint(coloured(line)) if has_colour() else line)


def legend(with_letters: bool) -> Pieces:
    pieces = []
    for band in BANDS:
        first, *others = (letter for letter in _LETTERS if _COLOURS[letter] == band.terminal)
        span = "-".join([first, *others[-1:]]) + " " if with_letters else ""
        pieces.append((f"  {span}{band.label}", band.terminal))
    return pieces


def check_size(height: int, width: int) -> None:
    if height * max(width, 64) > _MAX_CELLS:  # A narrow row still costs a line.
        raise ValueError(
            f"a birth map of {width:,} by {height:,} cells is past the limit of {_MAX_CELLS:,}"
        )


def extent(counts: Counts, height: int | None, width: int | None) -> tuple[range, range]:
    """Return the rows and columns of a map. Where it has no size, it fits around the counts."""
    used = {row: cols for row, cols in counts.items() if cols}
    ends = [end(cols) for cols in used.values() for end in (min, max)]
    return _span(height, list(used)), _span(width, ends)


def lay_out(counts: Counts, height: int | None, width: int | None) -> Iterator[list[int]]:
    """Yield every row of a map, zeros and all."""
    rows, cols = extent(counts, height, width)
    check_size(len(rows), len(cols))
    for row in rows:
        line = [0] * len(cols)
        for col, count in counts.get(row, {}).items():
            line[col - cols.start] = count
        yield line


def _span(size: int | None, used: list[int]) -> range:
    if size is not None:
        return range(size)
    return range(min(used), max(used) + 1) if used else range(0)
