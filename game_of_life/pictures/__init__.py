"""Pictures of Life, for a notebook, a handout or a post.

`view` crops a picture: give it `Bounds`, or text such as "40x30@0,0" (WxH@ROW,COL). Without it, a
picture shows a whole grid, or the action on the plane. `cell` is the side of a cell in pixels.
`ages=True` colours each cell by how many generations it has been alive.
"""

from collections.abc import Iterable
from itertools import islice
from operator import index
from typing import TYPE_CHECKING

from game_of_life import Life, Stats, World
from game_of_life.analysis.births import Moment
from game_of_life.display.svg import Panel
from game_of_life.engine import Board, Grid, Plane
from game_of_life.formats import Pattern
from game_of_life.pictures._camera import Camera
from game_of_life.pictures._film import plain_run
from game_of_life.pictures.ages import Ages
from game_of_life.pictures.framing import Crop
from game_of_life.pictures.saving import Animation, Filmstrip, make_animation, make_strip

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["animation", "image", "strip"]

_Drawable = Board | World | Life | Pattern


def image(
    subject: _Drawable | Stats, *, view: Crop | None = None, cell: int | None = None
) -> "Image":
    """Draw some cells, or the heat map of a `Stats` with its legend, as a Pillow image."""
    from game_of_life.pictures._pillow import paint  # It needs the images extra.

    camera = Camera.of(view, cell, births=isinstance(subject, Stats))
    if isinstance(subject, Stats):
        rows = camera.draw_stats(subject)
    else:
        # When it does not run, a figure is shown in its own box.
        board = (
            Grid.from_rows(str(subject) or ".") if isinstance(subject, Life) else _board(subject)
        )
        (rows,) = camera.prepared(board, 1).draw([Moment.of(board)])
    return paint(camera.page([Panel(rows)]))


def strip(
    board: _Drawable,
    generations: Iterable[int],
    *,
    view: Crop | None = None,
    cell: int | None = None,
    ages: bool = False,
) -> Filmstrip:
    """Show the board after each of these numbers of generations, side by side in one frame."""
    if not isinstance(generations, Iterable):
        raise TypeError(f"expected several generations, such as range(5), not {generations!r}")
    board, times = _board(board), [index(time) for time in islice(generations, 10_000)]
    camera = Camera.of(view, cell, ages=Ages.newborn(board) if ages else None)
    return make_strip(board, times, camera, plain_run(board))


def animation(
    board: _Drawable,
    count: int,
    *,
    every: int | None = None,
    view: Crop | None = None,
    cell: int | None = None,
    fps: float | None = None,
    ages: bool = False,
) -> Animation:
    """Make a GIF of `count` generations, with a frame for each or for one in `every`.

    It shows `fps` frames a second, or by default 12.5.
    """
    board, count, every = _board(board), index(count), None if every is None else index(every)
    if count < 0 or (every is not None and every < 1):
        raise ValueError("count cannot be negative, and every must be at least 1")
    camera = Camera.of(view, cell, ages=Ages.newborn(board) if ages else None)
    return make_animation(board, count, every, fps, camera, plain_run(board))


def _board(subject: _Drawable) -> Board:
    if isinstance(subject, Life):
        return Plane.from_rows(str(subject))  # Its own box would be too small to run in.
    if not isinstance(subject, _Drawable):
        raise TypeError(
            f"expected a board, a World, a Life or a Pattern, not {type(subject).__name__}"
        )
    return subject if isinstance(subject, Board) else subject.board
