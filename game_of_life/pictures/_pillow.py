"""Paint a page with Pillow, for PNG and GIF."""

import io
from collections.abc import Iterable
from typing import Final

from game_of_life.display.heat import BANDS
from game_of_life.display.messages import missing_extra
from game_of_life.display.svg import INK, LINE, PAPER, Page

try:
    from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont
except ImportError:
    raise missing_extra("images", "Pillow>=11") from None

_MAX_HUNDREDTHS: Final = 65_535  # The longest that a GIF can show one frame.
_LINE, _INK = 1, 2  # Their places in the palette.


def _palette(page: Page) -> list[str]:
    """List the colours. In a GIF the last is transparent, so that the frame before shows."""
    bands = page.legend.bands if page.legend else BANDS
    return [PAPER, LINE, INK, *(band.rgb for band in bands), "#000000"]


def paint(page: Page) -> Image.Image:
    palette = _palette(page)
    picture = Image.new("P", (page.width, page.height))
    picture.putpalette(bytes.fromhex("".join(colour[1:] for colour in palette)))
    pen = ImageDraw.Draw(picture)
    font = ImageFont.load_default_imagefont()  # A bitmap font stays crisp in a palette.
    width, height = page.panel_size
    shades = bytes([0, *map(palette.index, page.colours)])
    digits = b"0123456789"[: len(shades)]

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
        if page.has_lines:  # Then they separate the live cells too.
            rule_lines(x, y)
        pen.text((x, y + height + 4), caption, _INK, font)
    for x, y, label, colour in page.labels():
        if colour:
            pen.rectangle((x - 16, y, x - 5, y + 11), palette.index(colour))
        pen.text((x, y), label, _INK, font)
    return picture


def as_png(page: Page) -> bytes:
    data = io.BytesIO()
    paint(page).save(data, "PNG")
    return data.getvalue()


def as_gif(scenes: Iterable[tuple[Page, int]]) -> bytes:
    """Make a GIF of pages, each shown for some hundredths of a second.

    Pillow's `save` would keep every frame in memory, so each is encoded as it comes.
    """
    parts: list[bytes] = []
    before = None
    for page, hundredths in scenes:
        picture, clear = paint(page), len(_palette(page)) - 1
        if before is None:
            parts += GifImagePlugin.getheader(picture.copy(), info={"loop": 0})[0]
            changes, corner = picture, (0, 0)
        else:
            changes, corner = _changes(picture, before, clear)
        while hundredths:
            shown = min(hundredths, _MAX_HUNDREDTHS)
            parts += GifImagePlugin.getdata(
                changes, corner, duration=10 * shown, transparency=clear
            )
            hundredths -= shown
        before = picture
    return b"".join(parts) + b";"  # That is how a GIF ends.


def _changes(
    picture: Image.Image, before: Image.Image, clear: int
) -> tuple[Image.Image, tuple[int, int]]:
    """Return the part that changed, and its corner. The rest of it is clear, which packs well."""
    difference = ImageChops.difference(picture, before)
    box = difference.getbbox() or (0, 0, 1, 1)
    changes, is_same = picture.crop(box), difference.crop(box).point([255] + [0] * 255, "1")
    changes.paste(clear, mask=is_same)
    return changes, box[:2]
