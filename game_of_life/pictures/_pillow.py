"""Paint a page with Pillow, for PNG and GIF."""

import io
from collections.abc import Iterable
from typing import Final

from game_of_life.display.heat import BANDS
from game_of_life.display.messages import missing_extra
from game_of_life.display.svg import INK, LINE, PAPER, Page

try:
    from PIL import Image, ImageDraw, ImageFont
except ImportError:
    raise missing_extra("images", "Pillow>=11") from None

_FRAME_MILLISECONDS: Final = 80
_PALETTE: Final = [PAPER, LINE, INK, *(band.rgb for band in BANDS)]
_LINE, _INK = _PALETTE.index(LINE), _PALETTE.index(INK)


def paint(page: Page) -> Image.Image:
    picture = Image.new("P", (page.width, page.height))
    picture.putpalette(bytes.fromhex("".join(colour[1:] for colour in _PALETTE)))
    pen = ImageDraw.Draw(picture)
    font = ImageFont.load_default_imagefont()  # A bitmap font stays crisp in a palette.
    width, height = page.panel_size
    shades = bytes([0, *map(_PALETTE.index, page.colours)])
    digits = b"012345"[: len(shades)]

    def rule_lines(x: int, y: int) -> None:
        for at in page.lines(width):
            pen.line((x + at, y, x + at, y + height - 1), _LINE)
        for at in page.lines(height):
            pen.line((x, y + at, x + width - 1, y + at), _LINE)

    for (rows, caption), (x, y) in zip(page.panels, page.corners, strict=True):
        dots = "".join(rows).encode().translate(bytes.maketrans(digits, shades))
        cells = Image.frombytes("L", (len(rows[0]), len(rows)), dots)
        cells = cells.resize((width, height), Image.Resampling.NEAREST)
        rule_lines(x, y)
        for shade in shades[1:]:
            picture.paste(
                shade, (x, y), cells.point([255 * (each == shade) for each in range(256)])
            )
        if page.has_lines:  # Then they part the live cells too.
            rule_lines(x, y)
        pen.text((x, y + height + 4), caption, _INK, font)
    for x, y, label, colour in page.legend():
        if colour:
            pen.rectangle((x - 16, y, x - 5, y + 11), _PALETTE.index(colour))
        pen.text((x, y), label, _INK, font)
    return picture


def as_png(page: Page) -> bytes:
    data = io.BytesIO()
    paint(page).save(data, "PNG")
    return data.getvalue()


def as_gif(pages: Iterable[Page]) -> bytes:
    frames, data = map(paint, pages), io.BytesIO()
    first = next(frames)
    first.save(
        data, "GIF", save_all=True, append_images=frames, duration=_FRAME_MILLISECONDS, loop=0
    )
    return data.getvalue()
