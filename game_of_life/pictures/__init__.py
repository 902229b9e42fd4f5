"""Boards and birth maps as pictures."""

from typing import TYPE_CHECKING

from game_of_life.display.heat import BANDS, band_of
from game_of_life.engine import Board, Bounds, Plane
from game_of_life.stats import Stats

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["image"]


def image(subject: Board | Stats) -> "Image":
    """Draw a board's cells, or the heat map of a `Stats` with its legend."""
    from game_of_life.pictures.painting import frame_around, paint  # It needs the images extra.

    if isinstance(subject, Board):
        return paint([subject], frame_around([subject]), heat=False)
    if not isinstance(subject, Stats):
        raise TypeError(f"expected a board or a Stats, not a {type(subject).__name__}")
    bands: list[list[tuple[int, int]]] = [[] for _ in BANDS]
    for cell in subject:
        bands[band_of(subject[cell]) - 1].append(cell)
    rows = str(subject).split() or ["."]
    top, left, _, _ = (subject.record(-1, -1, 0) and Plane(subject).bounds) or (0, 0, 0, 0)
    frame = Bounds(0, 0, len(rows) - 1, len(rows[0]) - 1).moved(top, left)
    return paint([Plane(cells) for cells in bands], frame, heat=True)
