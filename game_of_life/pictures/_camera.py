"""From whatever is to be pictured to panels of digits, all in one frame."""

import re
from collections.abc import Iterable
from itertools import chain
from operator import index
from typing import Final

from game_of_life import Life, Stats, World
from game_of_life.analysis.births import Moment
from game_of_life.display.heat import band_of, extent
from game_of_life.display.svg import Page, Panel, binned, scale_to_fit
from game_of_life.engine import Board, Bounds, Grid
from game_of_life.formats import Pattern
from game_of_life.pictures.framing import action

Drawable = Board | World | Life | Pattern
Crop = tuple[int, int, int, int] | str

_DOTS: Final = 1024  # A side, unless a size of cell is asked for.
_MAX_PIXELS: Final = 8192
_MAX_PIXELS_IN_ALL: Final = 2**28
_BAND_DIGITS: Final = bytes(ord("0") + band_of(count) for count in range(256))


def board_of(subject: Drawable) -> Board:
    if isinstance(subject, Life):
        return Grid.from_rows(str(subject) or ".")
    if not isinstance(subject, Drawable):
        raise TypeError(
            f"expected a board, a World, a Life or a Pattern, not {type(subject).__name__}"
        )
    return subject if isinstance(subject, Board) else subject.board


def read_view(view: Crop) -> Bounds:
    """Take a rectangle, or its width, height and top-left corner spelt like 40x30@-5,10."""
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


class Camera:
    """It chooses its frame from the first things that it sees, and then holds still."""

    def __init__(self, view: Crop | None, cell: int | None, births: bool = False) -> None:
        self._frame = self._view = None if view is None else read_view(view)
        self._cell = None if cell is None else index(cell)
        self.births = births
        if self._cell is not None and self._cell < 1:
            raise ValueError(f"a cell must be at least 1 pixel wide, not {cell}")

    def reframe(self) -> None:
        self._frame = self._view

    def shoot(self, moments: Iterable[Moment], count: int = 1) -> list[list[str]]:
        """Return each moment's rows, at the scale for a series of `count`."""
        moments = iter(moments)
        seen = [next(moments)]
        self._frame = self._frame or seen[0].board.edges
        if not self._frame:
            seen += moments
            box = seen[-1].births.bounds if self.births else action([each.board for each in seen])
            self._frame = (box or Bounds(0, 0, 0, 0)).widened(1)
        scale = self._scale(self._frame, count)
        window = self._frame.scaled_down(scale)
        if not self.births:
            return [moment.board.dots(window, scale) for moment in chain(seen, moments)]
        return [
            [row.translate(_BAND_DIGITS).decode() for row in moment.births.rows(window, scale)]
            for moment in chain(seen, moments)
        ]

    def shoot_stats(self, stats: Stats) -> list[str]:
        rows, cols = (span or range(1) for span in extent(list(stats), stats._size))
        frame = self._frame or Bounds(rows[0], cols[0], rows[-1], cols[-1])
        cells = ((*cell, band_of(stats[cell])) for cell in stats)
        return binned(cells, *frame.spans(), self._scale(frame, 1))

    def page(self, panels: list[Panel]) -> Page:
        return Page(panels, self.births, self._cell)

    def _scale(self, frame: Bounds, count: int) -> int:
        if not self._cell:
            return scale_to_fit(*frame.spans(), _DOTS if count <= 256 else _DOTS // 2)
        width, height = frame.width * self._cell, frame.height * self._cell
        if max(width, height) > _MAX_PIXELS or width * height * count > _MAX_PIXELS_IN_ALL:
            raise ValueError(
                f"a picture of {width:,} by {height:,} pixels is past the limit of {_MAX_PIXELS:,} "
                f"a side and {_MAX_PIXELS_IN_ALL:,} in all; choose a smaller cell or view"
            )
        return 1
