"""Strips and animations, which a notebook shows and which save themselves."""

import os
import warnings
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Final

from game_of_life.display.svg import Page, Panel, as_img
from game_of_life.engine import Board
from game_of_life.formats import PatternError
from game_of_life.formats.saving import format_of, write_atomically
from game_of_life.pictures._camera import Camera
from game_of_life.pictures._film import Run, film, plain_run
from game_of_life.pictures.ages import Ages
from game_of_life.pictures.framing import Crop

_MAX_PANELS: Final = 200
_FPS: Final = 12.5
_MIN_FPS: Final = 0.1
_MAX_FPS: Final = 50  # Browsers slow a faster GIF down to 10.


class Filmstrip:
    def __init__(self, page: Page) -> None:
        self._page = page

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an .svg, or with the images extra a .png."""
        path = _checked(path, ".svg", ".png")
        if path.lower().endswith(".svg"):
            write_atomically(path, self._page.as_svg().encode())
        else:
            from game_of_life.pictures._pillow import as_png  # It needs the images extra.

            write_atomically(path, as_png(self._page))

    def _repr_svg_(self) -> str:
        return self._page.as_svg()

    def _repr_html_(self) -> str:
        return as_img(self._repr_svg_().encode(), repr(self))

    def __repr__(self) -> str:
        return f"<Strip of {len(self._page.panels)} generations>"


class Animation:
    def __init__(self, gif: bytes, frames: int) -> None:
        self._gif, self._frames = gif, frames

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(_checked(path, ".gif"), self._gif)

    def _repr_html_(self) -> str:
        return as_img(self._gif, "Life", "gif")

    def __repr__(self) -> str:
        return f"<Animation of {self._frames} frames>"


def make_strip(
    board: Board, times: Sequence[int], camera: Camera, run: Run, captioned: bool = True
) -> Filmstrip:
    if not 0 < len(times[: _MAX_PANELS + 1]) <= _MAX_PANELS:
        raise ValueError(f"a strip shows from 1 generation to the limit of {_MAX_PANELS}")
    camera = camera.prepared(board, len(times))
    camera.check_fit(board if 0 in times else board.cleared())
    in_order = sorted(set(times))
    rows = dict(zip(in_order, camera.draw(map(run, in_order)), strict=True))
    panels = []
    for time in times:
        caption = f"generation {board.generation + time:,}" if captioned else ""
        panels.append(Panel(rows[time], caption))
    return Filmstrip(camera.page(panels))


def make_animation(
    board: Board, count: int, every: int | None, fps: float | None, camera: Camera, run: Run
) -> Animation:
    from game_of_life.pictures._pillow import as_gif  # It needs the images extra.

    fps = _FPS if fps is None else fps
    if not _MIN_FPS <= fps <= _MAX_FPS:
        raise ValueError(f"frames a second must be from {_MIN_FPS} to {_MAX_FPS}, not {fps}")
    ends = [0]  # Of each scene, counted in frames.

    def scenes() -> Iterator[tuple[Page, int]]:
        """Show frames that are alike as one, for as long as they all would last."""
        for rows, alike in groupby(film(board, count, every, camera, run)):
            ends.append(ends[-1] + sum(1 for _ in alike))
            # Rounding each end, and not each length, keeps the whole on time.
            hundredths = round(100 * ends[-1] / fps) - round(100 * ends[-2] / fps)
            yield camera.page([Panel(rows)]), hundredths

    gif, different = as_gif(scenes()), len(ends) - 1
    if every and count > every and different == 1 and board.step() != board:
        warnings.warn(f"nothing is seen to move, at a stride of {every}", stacklevel=3)
    return Animation(gif, different)


def is_picture(path: str) -> bool:
    return path.lower().endswith((".svg", ".png", ".gif"))


def check_name(path: str) -> None:
    """Refuse a name that is neither a picture's nor a pattern's, or that needs a missing extra."""
    if path.lower().endswith((".png", ".gif")):
        from game_of_life.pictures import _pillow  # noqa: F401
    elif not is_picture(path):
        try:
            format_of(path)
        except PatternError as error:
            raise PatternError(f"{error}; or a picture's: .svg, .png, .gif") from None


def save_picture(
    board: Board,
    path: str,
    count: int = 0,
    run: Run | None = None,
    *,
    every: int | None = None,
    view: Crop | None = None,
    cell: int | None = None,
    fps: float | None = None,
    births: bool = False,
    ages: bool = False,
) -> None:
    """Save a run as its name asks: a GIF of it all; a strip, with `every`; or else its end."""
    camera = Camera.of(view, cell, births, Ages.newborn(board) if ages else None)
    run = run or plain_run(board)
    if path.lower().endswith(".gif"):
        make_animation(board, count, every, fps, camera, run).save(path)
    else:
        times = range(0, count + 1, every) if every else [count]
        make_strip(board, times, camera, run, captioned=bool(every)).save(path)


def _checked(path: str | os.PathLike[str], *endings: str) -> str:
    if not (name := os.fspath(path)).lower().endswith(endings):
        raise ValueError(f"{name}: the name must end in {' or '.join(endings)}")
    return name
