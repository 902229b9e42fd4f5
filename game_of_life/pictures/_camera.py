"""Turn boards or counts into panels of digits, all in one frame."""

from collections.abc import Iterable, Iterator
from operator import index
from typing import Final, NamedTuple

from game_of_life import Stats
from game_of_life.analysis.births import Moment
from game_of_life.display.heat import AGES, BIRTHS, band_of, extent
from game_of_life.display.svg import Page, Panel, binned, scale_to_fit
from game_of_life.engine import Board, Bounds
from game_of_life.pictures.ages import Ages
from game_of_life.pictures.framing import Crop, action, read_view

# A panel's rows of digits.
Rows = list[str]

_DOTS: Final = 1024  # A side, unless a size of cell is asked for.
_MAX_PIXELS: Final = 8192
_MAX_PIXELS_IN_ALL: Final = 2**28
_BAND_DIGITS: Final = bytes(ord("0") + band_of(count) for count in range(256))


class Camera(NamedTuple):
    """What is asked of a picture. With no `frame`, one is chosen to fit the boards."""

    frame: Bounds | None
    cell: int | None  # In pixels.
    births: bool = False
    ages: Ages | None = None  # To colour by age: the ages at the start of the run.
    panel_count: int = 1  # With very many, each has fewer dots.

    @classmethod
    def of(
        cls, view: Crop | None, cell: int | None, births: bool = False, ages: Ages | None = None
    ) -> "Camera":
        if cell is not None and index(cell) < 1:
            raise ValueError(f"a cell must be at least 1 pixel wide, not {cell}")
        return cls(None if view is None else read_view(view), cell and index(cell), births, ages)

    def prepared(self, board: Board, panel_count: int) -> "Camera":
        """Get ready for a run of this board. A grid is its own frame."""
        return self._replace(frame=self.frame or board.edges, panel_count=panel_count)

    def check_fit(self, surely_shown: Board) -> None:
        """Refuse a size of cell that could never fit, so that no long run is wasted."""
        if self.cell:
            self._scale(self._frame_for([Moment.of(surely_shown)]))

    def framing(self, moments: list[Moment]) -> "Camera":
        return self._replace(frame=self._frame_for(moments))

    def draw(self, moments: Iterable[Moment]) -> Iterator[Rows]:
        """Yield each moment's rows. They are all kept only if they are needed to find a frame."""
        frame = self.frame
        if frame is None:
            moments = list(moments)
            frame = self._frame_for(moments)
        scale = self._scale(frame)
        window = frame.scaled_down(scale)
        ages = self.ages
        for moment in moments:
            if self.births:
                counts = moment.births.rows(window, scale)
                yield [row.translate(_BAND_DIGITS).decode() for row in counts]
            elif ages:
                ages = ages.at(moment.board.generation)
                yield ages.rows(window, scale)
            else:
                yield moment.board.dots(window, scale)

    def draw_stats(self, stats: Stats) -> Rows:
        rows, cols = (span or range(1) for span in extent(list(stats), stats._size))
        frame = self.frame or Bounds(rows[0], cols[0], rows[-1], cols[-1])
        cells = ((*cell, band_of(stats[cell])) for cell in stats)
        return binned(cells, *frame.spans(), self._scale(frame))

    def page(self, panels: list[Panel]) -> Page:
        if self.births:
            return Page(panels, BIRTHS, self.cell)
        return Page(panels, AGES if self.ages else None, self.cell)

    def _frame_for(self, moments: list[Moment]) -> Bounds:
        if self.frame:
            return self.frame
        box = moments[-1].births.bounds if self.births else action([each.board for each in moments])
        return (box or Bounds(0, 0, 0, 0)).widened(1)

    def _scale(self, frame: Bounds) -> int:
        """Return how many cells a side one dot must stand for."""
        if not self.cell:
            return scale_to_fit(*frame.spans(), _DOTS if self.panel_count <= 256 else _DOTS // 2)
        width, height = frame.width * self.cell, frame.height * self.cell
        if (
            max(width, height) > _MAX_PIXELS
            or width * height * self.panel_count > _MAX_PIXELS_IN_ALL
        ):
            raise ValueError(
                f"a picture of {width:,} by {height:,} pixels is past the limit of {_MAX_PIXELS:,} "
                f"a side and {_MAX_PIXELS_IN_ALL:,} in all; choose a smaller cell or view"
            )
        return 1
