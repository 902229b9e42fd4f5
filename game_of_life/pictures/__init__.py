"""Pictures of Life, for a notebook, a handout or a post.

`view` crops a picture: give it `Bounds`, or text such as "40x30@0,0" (WxH@ROW,COL). Without it, a
picture shows a whole grid, or the action on the plane. `cell` is the side of a cell in pixels.
"""

from collections.abc import Iterable
from itertools import islice
from operator import index
from typing import TYPE_CHECKING

from game_of_life import Stats
from game_of_life.analysis.births import Moment
from game_of_life.display.svg import Panel
from game_of_life.pictures._camera import Camera, Crop, Drawable, board_of
from game_of_life.pictures._film import plain_run
from game_of_life.pictures.saving import Animation, Filmstrip, make_animation, make_strip

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["animation", "image", "strip"]


def image(
    subject: Drawable | Stats, *, view: Crop | None = None, cell: int | None = None
) -> "Image":
    """Draw some cells, or the heat map of a `Stats` with its legend, as a Pillow image."""
    from game_of_life.pictures._pillow import paint  # It needs the images extra.

    camera = Camera(view, cell, births=isinstance(subject, Stats))
    if isinstance(subject, Stats):
        rows = camera.shoot_stats(subject)
    else:
        (rows,) = camera.shoot([Moment.of(board_of(subject))])
    return paint(camera.page([Panel(rows)]))


def strip(
    board: Drawable,
    generations: Iterable[int],
    *,
    view: Crop | None = None,
    cell: int | None = None,
) -> Filmstrip:
    """Show the board after each of these numbers of generations, side by side in one frame."""
    if not isinstance(generations, Iterable):
        raise TypeError(f"expected several generations, such as range(5), not {generations!r}")
    board, times = board_of(board), [index(time) for time in islice(generations, 10_000)]
    return make_strip(board, times, Camera(view, cell), plain_run(board))


def animation(
    board: Drawable,
    count: int,
    *,
    every: int | None = None,
    view: Crop | None = None,
    cell: int | None = None,
) -> Animation:
    """Make a GIF of `count` generations, with a frame for each or for one in `every`."""
    board, count, every = board_of(board), index(count), None if every is None else index(every)
    if count < 0 or (every is not None and every < 1):
        raise ValueError("count cannot be negative, and every must be at least 1")
    return make_animation(board, count, every, Camera(view, cell), plain_run(board))
