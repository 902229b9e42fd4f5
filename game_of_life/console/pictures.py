"""A board or a birth map as a Pillow image, which a notebook shows by itself."""

from typing import TYPE_CHECKING

from game_of_life._terminal import HEAT, heat_band
from game_of_life.engine import Board, Bounds, Plane
from game_of_life.stats import Stats

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["image"]


def image(subject: Board | Stats) -> "Image":
    """Draw a board's cells, or the heat map of a `Stats` with its legend."""
    from game_of_life.console._painting import frame_around, paint  # It needs the images extra.

    if isinstance(subject, Board):
        return paint([subject], frame_around([subject]), heat=False)
    if not isinstance(subject, Stats):
        raise TypeError(f"expected a board or a Stats, not a {type(subject).__name__}")

    bands: list[list[tuple[int, int]]] = [[] for _ in HEAT]
    for cell in subject:
        bands[heat_band(subject[cell])].append(cell)
    rows, cols = (span or range(1) for span in subject._extent())
    frame = Bounds(rows[0], cols[0], rows[-1], cols[-1])
    return paint([Plane(cells) for cells in bands], frame, heat=True)
