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

_MAX_HUNDREDTHS: Final = 65_535  # A GIF can show one frame for this many 1/100ths of a second.
_LINE, _INK = 1, 2  # The indexes of these colours in the palette.


def _palette(page: Page) -> list[str]:
    """List the colours. In a GIF, the last colour is transparent."""
    bands = page.legend.bands if page.legend else BANDS
    return [PAPER, LINE, INK, *(band.rgb for band in bands), "#000000"]


def paint(page: Page) -> Image.Image:
    palette = _palette(page)
    picture = Image.new("P", (page.width, page.height))
    picture.putpalette(bytes.fromhex("".join(colour[1:] for colour in palette)))
    pen = ImageDraw.Draw(picture)
    font = ImageFont.load_default_imagefont()  # A bitmap font needs only one colour.
    width, height = page.panel_size
    shades = bytes([0, *map(palette.index, page.colours)])  # The palette index for each digit.
    digit_to_shade = bytes.maketrans(b"0123456789"[: len(shades)], shades)

    def draw_lines(x: int, y: int) -> None:
        for at in page.lines(width):
            pen.line((x + at, y, x + at, y + height - 1), _LINE)
        for at in page.lines(height):
            pen.line((x, y + at, x + width - 1, y + at), _LINE)

    for (rows, caption), (x, y) in zip(page.panels, page.corners, strict=True):
        dots = "".join(rows).encode().translate(digit_to_shade)
        cells = Image.frombytes("L", (len(rows[0]), len(rows)), dots)
        cells = cells.resize((width, height), Image.Resampling.NEAREST)
        draw_lines(x, y)
        for shade in shades[1:]:
            picture.paste(shade, (x, y), _mask(cells, shade))
        if page.has_lines:  # Draw them again, so that they also separate the live cells.
            draw_lines(x, y)
        pen.text((x, y + height + 4), caption, _INK, font)
    for x, y, label, colour in page.labels():
        if colour:
            pen.rectangle((x - 16, y, x - 5, y + 11), palette.index(colour))
        pen.text((x, y), label, _INK, font)
    return picture


def _mask(picture: Image.Image, value: int) -> Image.Image:
    """Return a mask that selects the pixels with this value."""
    table = [0] * 256
    table[value] = 255
    return picture.point(table, "1")


def as_png(page: Page) -> bytes:
    data = io.BytesIO()
    paint(page).save(data, "PNG")
    return data.getvalue()


def as_gif(scenes: Iterable[tuple[Page, int]]) -> bytes:
    """Make a GIF. Each scene is a page, and how many hundredths of a second to show it for.

    Pillow's `save` would keep every frame in memory, so we encode one frame at a time.
    """
    parts: list[bytes] = []
    before = None
    for page, hundredths in scenes:
        picture = paint(page)
        transparent = len(_palette(page)) - 1
        if before is None:
            parts += GifImagePlugin.getheader(picture.copy(), info={"loop": 0})[0]
            changes, corner = picture, (0, 0)
        else:
            changes, corner = _changes(picture, before, transparent)
        while hundredths:
            shown = min(hundredths, _MAX_HUNDREDTHS)
            parts += GifImagePlugin.getdata(
                changes, corner, duration=10 * shown, transparency=transparent
            )
            hundredths -= shown
        before = picture
    return b"".join(parts) + b";"  # A GIF file ends with a semicolon.


def _changes(
    picture: Image.Image, before: Image.Image, transparent: int
) -> tuple[Image.Image, tuple[int, int]]:
    """Return the rectangle that changed, and its top-left corner.

    The pixels in it that did not change become transparent, which makes the file smaller.
    """
    difference = ImageChops.difference(picture, before)
    box = difference.getbbox() or (0, 0, 1, 1)
    changes = picture.crop(box)
    changes.paste(transparent, mask=_mask(difference.crop(box), 0))
    return changes, box[:2]
