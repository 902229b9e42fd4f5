"""The boards that a student's function is tried on, and the mistakes that students often make."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from random import Random

from game_of_life.globals import ALIVE, DEAD

Rows = list[list[bool]]
Step = Callable[[Rows], Rows]


def draw(board: Rows) -> list[str]:
    return ["".join(ALIVE if alive else DEAD for alive in row) for row in board]


def trial_boards(wrap: bool) -> Iterator[Rows]:
    """Yield the simplest boards first, so that the first failure is easy to follow."""
    neighbourhoods = sorted(product((False, True), repeat=9), key=sum)
    for cells in neighbourhoods:
        middle = [[False, *cells[start : start + 3], False] for start in (0, 3, 6)]
        yield [[False] * 5, *middle, [False] * 5]

    # Three in a line, at every place along every edge and across every corner.
    for rows, cols in ((5, 5), (4, 6), (6, 4)):
        for row, col, (down, right) in product(range(rows), range(cols), ((0, 1), (1, 0), (1, 1))):
            line = {((row + down * i) % rows, (col + right * i) % cols) for i in range(3)}
            yield [[(r, c) in line for c in range(cols)] for r in range(rows)]

    # The neighbourhoods again, now touching all four edges.
    for cells in neighbourhoods:
        yield [list(cells[start : start + 3]) for start in (0, 3, 6)]

    # On a torus under 3 cells wide a cell neighbours itself, which no assignment asks about.
    thin = [] if wrap else [(1, 1), (1, 5), (5, 1), (2, 2), (2, 7)]
    random = Random(0)
    for rows, cols in [*thin, (3, 8), (8, 3), (7, 12), (10, 10), (12, 7)]:
        for density in (0.2, 0.35, 0.5, 0.8):
            yield [[random.random() < density for _ in range(cols)] for _ in range(rows)]


def slips(wrap: bool) -> dict[str, Step]:
    """Describe each well-known slip, with a function that makes it."""
    right_edges = partial(_step, wrap_start=wrap, wrap_end=wrap)
    wrong_edge = (
        "the wrong kind of edge. Beyond it all is dead, but the edges should wrap"
        if wrap
        else "the wrong kind of edge. It wraps, but beyond the edge all should be dead "
        "(to check a torus, ask for wrap)"
    )
    return {
        "updating in place. Later cells count neighbours that have already changed, so read from "
        "the old board and write to a new one": partial(right_edges, in_place=True),
        "counting the cell itself among its neighbours": partial(right_edges, own_cell=True),
        wrong_edge: partial(_step, wrap_start=not wrap, wrap_end=not wrap),
        "index -1. Python takes it as the last row or column, so the top and left edges wrap and "
        "the other two do not": partial(_step, wrap_start=True, wrap_end=False),
    }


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
