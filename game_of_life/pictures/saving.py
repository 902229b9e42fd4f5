"""Strips and animations, which a notebook shows and which save themselves."""

import os
from collections.abc import Sequence
from typing import Final

from game_of_life.display.svg import Page, Panel
from game_of_life.engine import Board
from game_of_life.formats import PatternError
from game_of_life.formats.saving import format_of, write_atomically
from game_of_life.pictures._camera import Camera, Crop
from game_of_life.pictures._film import Run, film, plain_run

_MAX_PANELS: Final = 200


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

    def __repr__(self) -> str:
        return f"<Strip of {len(self._page.panels)} generations>"


class Animation:
    def __init__(self, gif: bytes, frames: int) -> None:
        self._gif, self._frames = gif, frames

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(_checked(path, ".gif"), self._gif)

    def _repr_html_(self) -> str:
        from base64 import b64encode

        return f'<img alt="Life" src="data:image/gif;base64,{b64encode(self._gif).decode()}">'

    def __repr__(self) -> str:
        return f"<Animation of {self._frames} frames>"


def make_strip(
    board: Board, times: Sequence[int], camera: Camera, run: Run, captioned: bool = True
) -> Filmstrip:
    if not 0 < len(times[: _MAX_PANELS + 1]) <= _MAX_PANELS:
        raise ValueError(f"a strip shows from 1 generation to the limit of {_MAX_PANELS}")
    in_order = sorted(set(times))
    rows = dict(zip(in_order, camera.shoot(run(in_order), len(times)), strict=True))
    captions = (f"generation {board.generation + time:,}" * captioned for time in times)
    return Filmstrip(
        camera.page([Panel(rows[time], text) for time, text in zip(times, captions, strict=True)])
    )


def make_animation(
    board: Board, count: int, every: int | None, camera: Camera, run: Run
) -> Animation:
    from game_of_life.pictures._pillow import as_gif  # It needs the images extra.

    frames = film(board, count, every, camera, run)
    return Animation(as_gif(camera.page([Panel(rows)]) for rows in frames), len(frames))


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
    births: bool = False,
) -> None:
    """Save a run as its name asks: a GIF of it all; a strip, with `every`; or else its end."""
    camera, run = Camera(view, cell, births), run or plain_run(board, births)
    if path.lower().endswith(".gif"):
        make_animation(board, count, every, camera, run).save(path)
    else:
        times = range(0, count + 1, every) if every else [count]
        make_strip(board, times, camera, run, captioned=bool(every)).save(path)


def _checked(path: str | os.PathLike[str], *endings: str) -> str:
    if not (name := os.fspath(path)).lower().endswith(endings):
        raise ValueError(f"{name}: the name must end in {' or '.join(endings)}")
    return name
