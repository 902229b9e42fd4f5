"""Which part of a board to show: a view that was asked for, or else the action."""

import re
from collections.abc import Sequence
from math import ceil
from operator import index
from typing import Final

from game_of_life.analysis.ships import Spotter, flown
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import enclose

Crop = tuple[int, int, int, int] | str

_MIN_MARGIN: Final = 10  # Enough to see a ship on its way out.
_MAX_BOARDS_SEARCHED: Final = 40


def read_view(view: Crop) -> Bounds:
    """Take a rectangle, or its width, height and top-left corner, written as 40x30@-5,10."""
    if isinstance(view, str):
        number = "([-+]?[0-9]{1,19})"
        if not (parts := re.fullmatch(f"{number}[xX]{number}@{number}, *{number}", view.strip())):
            raise ValueError(f"expected a view such as 40x30@0,0 (WxH@ROW,COL), not {view!r}")
        width, height, top, left = map(int, parts.groups())
        view = top, left, top + height - 1, left + width - 1
    box = Bounds(*map(index, view))
    if min(box.height, box.width) < 1:
        raise ValueError(f"a view {box.width} wide and {box.height} high has no cells")
    return box


def action(boards: Sequence[Board], max_cells: int = 50_000) -> Bounds | None:
    """Return a rectangle around what happens in some generations of one pattern.

    Spaceships that are leaving are left out, unless they are all there is, or the board has more
    than `max_cells`.
    """
    whole = enclose(board.frame for board in boards)
    if boards[0].edges or not whole:
        return whole
    # The common ships have short periods, and the search for others would be slow.
    spotter, cores, ships = Spotter(boards[0], max_period=12), [], []
    for board in _sample(boards):
        found = spotter.escapers(board) if board.population <= max_cells else []
        cores.append((board - flown(found, 0)).bounds)
        ships += found
    if not (core := enclose(cores)):
        return whole
    row, col = (core.top + core.bottom) // 2, (core.left + core.right) // 2
    coming = [
        ship
        for ship in ships
        if ship.shift[0] * (ship.corner[0] - row) + ship.shift[1] * (ship.corner[1] - col) < 0
    ]
    box = enclose([core, *((*cell, *cell) for cell in flown(coming, 0))]) or core
    if len(coming) == len(ships):
        return whole
    return whole.overlap(box.widened(max(_MIN_MARGIN, max(box.height, box.width) // 10)))


def _sample(boards: Sequence[Board]) -> list[Board]:
    """Pick a few boards from all through a run, the last among them."""
    stride = ceil(len(boards) / _MAX_BOARDS_SEARCHED)
    if stride % 2 == 0:
        stride += 1  # An even stride would see only one phase of a blinker.
    return [*boards[:-1:stride], boards[-1]]
