"""Which part of the plane to show: the action, without the spaceships that are leaving it."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from game_of_life.analysis.ships import Spotter, flown
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import enclose

_LEAST_MARGIN: Final = 10  # Enough to see a ship on its way out.
_MOST_JUDGED: Final = 40


def action(boards: Sequence[Board], max_cells: int = 50_000) -> Bounds | None:
    """Return a rectangle around what happens in some generations of one pattern.

    Ships that are all there is, and boards with more than `max_cells`, are kept whole.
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
    return whole.overlap(box.widened(max(_LEAST_MARGIN, max(box.height, box.width) // 10)))


def _sample(boards: Sequence[Board]) -> list[Board]:
    """Pick a few boards from all through a run, the last among them."""
    stride = ceil(len(boards) / _MOST_JUDGED)
    if stride % 2 == 0:
        stride += 1  # An even stride would see only one phase of a blinker.
    return [*boards[:-1:stride], boards[-1]]
