"""Choose which part of a board to show."""

import re
from collections.abc import Sequence
from math import ceil
from operator import index
from typing import Final

from game_of_life.analysis.ships import Spotter, flown
from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell, enclose

Crop = tuple[int, int, int, int] | str

_MIN_MARGIN: Final = 10  # In cells. This is enough to see a spaceship leave.
_MAX_BOARDS_SEARCHED: Final = 40


def read_view(view: Crop) -> Bounds:
    """Read (top, left, bottom, right), or text such as 40x30@-5,10, which means WxH@ROW,COL."""
    if isinstance(view, str):
        number = "([-+]?[0-9]{1,19})"
        parts = re.fullmatch(f"{number}[xX]{number}@{number}, *{number}", view.strip())
        if not parts:
            raise ValueError(f"expected a view such as 40x30@0,0 (WxH@ROW,COL), not {view!r}")
        width, height, top, left = map(int, parts.groups())
        view = top, left, top + height - 1, left + width - 1
    box = Bounds(*map(index, view))
    if min(box.height, box.width) < 1:
        raise ValueError(f"a view {box.width} wide and {box.height} high has no cells")
    return box


def active_area(boards: Sequence[Board], max_cells: int = 50_000) -> Bounds | None:
    """Return a rectangle around some generations of a pattern, without the spaceships that leave.

    We keep the spaceships if there is nothing else, or if a board has more than `max_cells`.
    """
    whole = enclose(board.frame for board in boards)
    if boards[0].edges or not whole:
        return whole
    # The common spaceships have short periods. It would be slow to search for others.
    spotter = Spotter(boards[0], max_period=12)
    ships = []
    cores = []  # The "core" of a board is the rectangle around all that is not a spaceship.
    for board in _sample(boards):
        found = spotter.escapers(board) if board.population <= max_cells else []
        cores.append((board - flown(found, 0)).bounds)
        ships += found
    core = enclose(cores)
    if core is None:
        return whole
    approaching = [ship for ship in ships if _is_approaching(ship.corner, ship.shift, core)]
    if len(approaching) == len(ships):  # No spaceship is leaving.
        return whole
    cell_boxes = [(row, col, row, col) for row, col in flown(approaching, 0)]
    box = enclose([core, *cell_boxes]) or core
    margin = max(_MIN_MARGIN, box.height // 10, box.width // 10)
    return whole.overlap(box.widened(margin))


def _is_approaching(position: Cell, direction: Cell, box: Bounds) -> bool:
    """Return True if something that moves in this direction gets closer to the middle of a box."""
    row, col = position
    down, right = direction
    rows_to_middle = (box.top + box.bottom) // 2 - row
    cols_to_middle = (box.left + box.right) // 2 - col
    return down * rows_to_middle + right * cols_to_middle > 0


def _sample(boards: Sequence[Board]) -> list[Board]:
    """Pick a few boards that are spread evenly over a run. Always include the last one."""
    stride = ceil(len(boards) / _MAX_BOARDS_SEARCHED)
    if stride % 2 == 0:
        stride += 1  # An even stride would see only one phase of a blinker.
    return [*boards[:-1:stride], boards[-1]]
