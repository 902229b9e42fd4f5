"""Paint boards with Pillow, one over another, as a picture or an animation."""

import io
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final

from game_of_life.display.heat import BANDS
from game_of_life.display.messages import missing_extra
from game_of_life.engine import Board, Bounds, Plane
from game_of_life.engine.geometry import enclose
from game_of_life.formats.saving import write_atomically

try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError:
    raise missing_extra("images", "Pillow>=11") from None

_MAX_PIXELS: Final = 1024
_PREFERRED_PIXELS: Final = 640
_MAX_CELL_PIXELS: Final = 24
_FRAME_MILLISECONDS: Final = 80

_PAPER, _GRID_LINE, _INK, _COOLEST = range(4)
_PALETTE: Final = bytes.fromhex("ffffff e6e8eb 1b2733" + "".join(band.rgb[1:] for band in BANDS))
_LEGEND: Final = [band.label for band in BANDS]
_LEGEND_WIDTH, _LEGEND_HEIGHT = 320, 28


def frame_around(boards: Sequence[Board]) -> Bounds:
    """Return the cells to show: a whole grid, or all that is alive on the plane, with a margin."""
    top, left, bottom, right = enclose(board.frame for board in boards) or (0, 0, 0, 0)
    margin = 1 if isinstance(boards[0], Plane) else 0
    return Bounds(top - margin, left - margin, bottom + margin, right + margin)


def paint(layers: Sequence[Board], frame: Bounds, heat: bool) -> Image.Image:
    """Paint a board; or with `heat`, each layer in a hotter colour than the one under it."""
    scale, window = 1, frame
    while max(window.width, window.height) > _MAX_PIXELS:
        scale *= 2
        window = frame.scaled_down(scale)
    size = window.width, window.height

    picture = _blank(size)
    for index, layer in enumerate(layers):
        dots = "".join(layer.dots(window, scale)).encode()
        mask = Image.frombytes("L", size, dots.translate(bytes.maketrans(b"01", b"\x00\xff")))
        picture.paste(_COOLEST + min(index, len(_LEGEND) - 1) if heat else _INK, mask=mask)
    picture = _enlarged(picture)
    return _with_legend(picture) if heat else picture


def save_picture(frames: Iterator[Sequence[Board]], path: str, heat: bool) -> None:
    """Save one frame as a PNG, or any number as a GIF."""
    # A steady frame must hold every generation. On a grid, the first already tells its size.
    known = [next(frames)]
    if isinstance(known[0][0], Plane):
        known += frames
    frame = frame_around([layer for layers in known for layer in layers])
    first, *rest = (paint(layers, frame, heat) for layers in chain(known, frames))

    data = io.BytesIO()
    if path.lower().endswith(".gif"):
        first.save(
            data, "GIF", save_all=True, append_images=rest, duration=_FRAME_MILLISECONDS, loop=0
        )
    else:
        first.save(data, "PNG")
    write_atomically(path, data.getvalue())


def _blank(size: tuple[int, int]) -> Image.Image:
    picture = Image.new("P", size, _PAPER)
    picture.putpalette(_PALETTE)
    return picture


def _enlarged(picture: Image.Image) -> Image.Image:
    """Give each cell a square of pixels, with lines between them where there is room."""
    side = min(max(_PREFERRED_PIXELS // max(picture.size), 1), _MAX_CELL_PIXELS)
    width, height = picture.width * side, picture.height * side
    picture = picture.resize((width, height), Image.Resampling.NEAREST)
    if side >= 6:
        for x in range(0, width, side):
            picture.paste(_GRID_LINE, (x, 0, x + 1, height))
        for y in range(0, height, side):
            picture.paste(_GRID_LINE, (0, y, width, y + 1))
    return picture


def _with_legend(picture: Image.Image) -> Image.Image:
    page = _blank((max(picture.width, _LEGEND_WIDTH), picture.height + _LEGEND_HEIGHT))
    page.paste(picture, ((page.width - picture.width) // 2, 0))
    pen = ImageDraw.Draw(page)
    font = ImageFont.load_default_imagefont()  # A bitmap font stays crisp in a palette.
    left, top = (page.width - _LEGEND_WIDTH) // 2 + 8, picture.height + 8
    pen.text((left, top), "births", fill=_INK, font=font)
    for index, label in enumerate(_LEGEND):
        x = left + 48 + 52 * index
        pen.rectangle((x, top, x + 11, top + 11), fill=_COOLEST + index)
        pen.text((x + 16, top), label, fill=_INK, font=font)
    return page
