"""The boards that a student's function is tried on, and the mistakes that students often make."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product
from random import Random
from typing import Final, NamedTuple

from game_of_life.engine import Grid
from game_of_life.engine.geometry import Cell

Rows = list[list[bool]]
Size = tuple[int, int]

# Every way that a cell and its neighbours can stand, the emptiest first.
_NEIGHBOURHOODS: Final = [
    [divmod(place, 3) for place in range(9) if cells[place]]
    for cells in sorted(product((False, True), repeat=9), key=sum)
]
_LINES: Final = ((0, 1), (1, 0), (1, 1))


def trial_boards(wrap: bool, size: Size | None = None) -> Iterator[Rows]:
    """Yield the simplest boards first, so that the first failure is easy to follow."""
    if size:
        yield from _boards_of_one_size(size, wrap)
        return
    yield from (_board((5, 5), _around((2, 2), cells)) for cells in _NEIGHBOURHOODS)
    # Three in a line, at every place along every edge and across every corner.
    for size in ((5, 5), (4, 6), (6, 4)):
        for cell, way in product(product(range(size[0]), range(size[1])), _LINES):
            yield _board(size, _line(cell, way, size))
    # The neighbourhoods again, now touching all four edges.
    yield from (_board((3, 3), cells) for cells in _NEIGHBOURHOODS)
    # On a torus under 3 cells wide a cell neighbours itself, which no assignment asks about.
    thin = [] if wrap else [(1, 1), (1, 5), (5, 1), (2, 2), (2, 7)]
    random = Random(0)
    for size in [*thin, (3, 8), (8, 3), (7, 12), (10, 10), (12, 7)]:
        yield from (_soup(size, density, random) for density in (0.2, 0.35, 0.5, 0.8))
    yield from _story(_soup((8, 8), 0.4, random), wrap)


def probe_boards(size: Size | None) -> list[Rows]:
    """Return a few boards that are enough to tell one style from another."""
    random = Random(1)
    return [_soup(each, 0.4, random) for each in ([size] if size else [(6, 6), (5, 8), (8, 5)])]


def _boards_of_one_size(size: Size, wrap: bool) -> Iterator[Rows]:
    """The board may be large and the code slow, so each board holds as many trials as it can."""
    rows, cols = size
    yield _board(size, _line((rows // 2, cols // 2 - 1), (0, 1), size))
    places = list(product(range(1, rows - 1, 3), range(1, cols - 1, 3)))
    for start in range(0, len(_NEIGHBOURHOODS), len(places)) if places else ():
        pairs = zip(places, _NEIGHBOURHOODS[start:], strict=False)
        yield _board(size, [cell for place, cells in pairs for cell in _around(place, cells)])
    # Soups try the edges and corners, which a small board has time for many of.
    random = Random(0)
    for count in range(min(max(40_000 // (rows * cols), 4), 200)):
        yield _soup(size, (0.35, 0.5, 0.2, 0.65)[count % 4], random)
    corners = product((0, rows - 1), (0, cols - 1))
    ring = [divmod(place, 3) for place in range(9) if place != 4]
    yield _board(size, [cell for corner in corners for cell in _around(corner, ring)])
    yield from _story(_soup(size, 0.4, random), wrap)


def _story(first: Rows, wrap: bool) -> Iterator[Rows]:
    """Yield generations that follow one another, since some faults show only in the second."""
    return (grid.to_rows() for grid in islice(Grid.from_rows(first, wrap=wrap).generations(), 3))


def _board(size: Size, cells: list[Cell]) -> Rows:
    alive = set(cells)
    return [[(row, col) in alive for col in range(size[1])] for row in range(size[0])]


def _soup(size: Size, density: float, random: Random) -> Rows:
    return [[random.random() < density for _ in range(size[1])] for _ in range(size[0])]


def _around(centre: Cell, cells: list[Cell]) -> list[Cell]:
    return [(centre[0] + row - 1, centre[1] + col - 1) for row, col in cells]


def _line(start: Cell, way: Cell, size: Size) -> list[Cell]:
    return [
        ((start[0] + way[0] * i) % size[0], (start[1] + way[1] * i) % size[1]) for i in range(3)
    ]


class Slip(NamedTuple):
    name: str
    advice: str
    step: Callable[[Rows], Rows]


def slips(wrap: bool) -> Iterator[Slip]:
    """Describe each well-known slip, with a function that makes it."""
    right = partial(_step, wrap_start=wrap, wrap_end=wrap)
    other = partial(_step, wrap_start=not wrap, wrap_end=not wrap)
    yield Slip(
        "the wrong kind of edge",
        "Beyond it all is dead, but the edges should wrap."
        if wrap
        else "It wraps, but beyond the edge all should be dead (for a torus, use --wrap).",
        other,
    )
    yield Slip(
        "index -1",
        "Python takes it as the last row or column, so the top and left edges wrap and the other "
        "two do not.",
        partial(_step, wrap_start=True, wrap_end=False),
    )
    for edges in (right, other):
        advice = "Later cells count neighbours that have already changed, so read from the old "
        advice += "board and write to a new one."
        yield Slip("updating in place", advice, partial(edges, in_place=True))
        advice = "A cell has eight neighbours, not nine."
        yield Slip("counting the cell itself", advice, partial(edges, own_cell=True))
    for keeps_rim in (False, True):
        advice = "The loops leave out the first and last rows and columns, which change too."
        yield Slip("a rim that is never computed", advice, partial(_inside_only, keeps_rim))


def _step(
    before: Rows, wrap_start: bool, wrap_end: bool, in_place: bool = False, own_cell: bool = False
) -> Rows:
    rows, cols = len(before), len(before[0])
    after = [row[:] for row in before]
    source = after if in_place else before
    for row, col in product(range(rows), range(cols)):
        count = 0
        for r, c in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
            off_start, off_end = r < 0 or c < 0, r == rows or c == cols
            if (off_start and not wrap_start) or (off_end and not wrap_end):
                continue
            if own_cell or (r, c) != (row, col):
                count += source[r % rows][c % cols]
        after[row][col] = count == 3 or (count == 2 and source[row][col])
    return after


def _inside_only(keeps_rim: bool, before: Rows) -> Rows:
    right = _step(before, wrap_start=False, wrap_end=False)
    after = [[alive and keeps_rim for alive in row] for row in before]
    for row in range(1, len(before) - 1):
        after[row][1:-1] = right[row][1:-1]
    return after
