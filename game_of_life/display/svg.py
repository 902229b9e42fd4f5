"""Lay pictures of cells out on a page, and write that page as SVG."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Mapping
from html import escape
from typing import Final, NamedTuple

from game_of_life.display.heat import BIRTHS, Legend, Size, band_of, extent
from game_of_life.display.terminal import printable

# A page has its own white paper, so that it is as legible in a dark theme as in print.
PAPER, LINE, INK = "#ffffff", "#8a9099", "#1b2733"
NOTEBOOK_DOTS: Final = 512  # A side. Beyond this, a dot stands for a square of cells.
LINE_HEIGHT: Final = 20
LEGEND_WIDTH: Final = 320
_LETTER_WIDTH: Final = 7
_GAP: Final = 14
_ROW_WIDTH: Final = 900
_FEWEST_PIXELS_FOR_LINES: Final = 6


class Panel(NamedTuple):
    """Rows of digits: 0 for blank, and 1 for a live cell or 1 and up for a legend's bands."""

    rows: list[str]
    caption: str = ""


class Page:
    """Panels of one size in reading order, with any captions and legend. Lengths are in pixels."""

    def __init__(
        self, panels: list[Panel], legend: Legend | None = None, cell: int | None = None
    ) -> None:
        self.panels = [Panel(rows, _shortened(caption)) for rows, caption in panels]
        self.legend = legend
        rows = panels[0].rows
        longest = max(len(rows), len(rows[0]))
        best_side, largest_cell = (640, 24) if len(panels) == 1 else (290, 16)
        self.cell = cell or max(min(best_side // longest, largest_cell), 1)
        self.panel_size = width, height = len(rows[0]) * self.cell, len(rows) * self.cell

        caption_width = _LETTER_WIDTH * max(len(panel.caption) for panel in self.panels)
        margin = _GAP if caption_width else 0
        across = max(width, caption_width) + margin
        down = height + (LINE_HEIGHT + margin if caption_width else 0)
        columns = min(max(_ROW_WIDTH // across, 1), len(panels))
        self.width = max(margin + columns * across, LEGEND_WIDTH if legend else 0)
        left = (self.width - columns * across + margin) // 2
        self.corners = [
            (left + at % columns * across, margin + at // columns * down)
            for at in range(len(panels))
        ]
        self.legend_top = self.corners[-1][1] + down
        self.height = self.legend_top + (LINE_HEIGHT + 8 if legend else 0)

    @property
    def colours(self) -> list[str]:
        """The colour of each digit from 1 up."""
        return [band.rgb for band in self.legend.bands] if self.legend else [INK]

    @property
    def has_lines(self) -> bool:
        return self.cell >= _FEWEST_PIXELS_FOR_LINES

    def lines(self, length: int) -> list[int]:
        """Place the lines across a panel's side. The last lies just within it, to close it."""
        return [*range(0, length, self.cell if self.has_lines else length), length - 1]

    def labels(self) -> Iterator[tuple[int, int, str, str | None]]:
        """Yield the corner of each label, with the colour of the swatch before it."""
        if self.legend:
            left, top = (self.width - LEGEND_WIDTH) // 2 + 8, self.legend_top + 8
            yield left, top, self.legend.title, None
            labelled = [band for band in self.legend.bands if band.label]
            for index, band in enumerate(labelled):
                yield left + 64 + 52 * index, top, band.label, band.rgb

    def as_svg(self) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        parts = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f"{size}"
            f' font-family="sans-serif" font-size="12" shape-rendering="crispEdges" fill="{INK}">',
            f'<rect {size} fill="{PAPER}"/>',
        ]
        for panel, (x, y) in zip(self.panels, self.corners, strict=True):
            parts += [f'<g transform="translate({x} {y})">', *self._drawn(panel), "</g>"]
        for x, y, label, colour in self.labels():
            if colour:
                parts.append(f'<rect x="{x - 16}" y="{y}" width="12" height="12" fill="{colour}"/>')
            parts.append(f'<text x="{x}" y="{y + 10}">{label}</text>')
        return "\n".join([*parts, "</svg>\n"])

    def _drawn(self, panel: Panel) -> list[str]:
        width, height = self.panel_size
        strokes = [f"M{x}.5 0v{height}" for x in self.lines(width)]
        strokes += [f"M0 {y}.5h{width}" for y in self.lines(height)]
        lines = f'<path stroke="{LINE}" d="{"".join(strokes)}"/>'
        cells = []
        for digit, colour in enumerate(self.colours, start=1):
            runs = (
                f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
                for y, row in enumerate(panel.rows)
                for run in re.finditer(f"{digit}+", row)
            )
            cells.append(
                f'<path transform="scale({self.cell})" fill="{colour}" d="{"".join(runs)}"/>'
            )
        # A border would hide cells that are only a pixel or two wide, so it then goes under them.
        parts = [*cells, lines] if self.has_lines else [lines, *cells]
        if panel.caption:
            parts.append(f'<text y="{height + 15}">{escape(panel.caption)}</text>')
        return parts


def as_img(picture: bytes, description: str, kind: str = "svg+xml") -> str:
    """Wrap a picture as HTML, since JupyterLab shows no bare SVG in an untrusted notebook."""
    source = f"data:image/{kind};base64,{b64encode(picture).decode()}"
    return f'<img alt="{escape(description)}" src="{source}">'


def scale_to_fit(rows: range, cols: range, dots: int) -> int:
    """Return the fewest cells to a dot, as a power of two, that leave at most `dots` a side."""
    scale = 1
    while any(span[-1] // scale - span[0] // scale >= dots for span in (rows, cols)):
        scale *= 2
    return scale


def binned(
    cells: Iterable[tuple[int, int, int]], rows: range, cols: range, scale: int
) -> list[str]:
    """Draw (row, col, digit) as a panel's rows. A dot gets the highest digit under it."""
    top, left = rows[0] // scale, cols[0] // scale
    dots = [
        bytearray(b"0" * (cols[-1] // scale - left + 1)) for _ in range(top, rows[-1] // scale + 1)
    ]
    for row, col, digit in cells:
        if row in rows and col in cols:
            line, at = dots[row // scale - top], col // scale - left
            line[at] = max(line[at], ord("0") + digit)
    return [line.decode() for line in dots]


def with_scale(caption: str, scale: int) -> str:
    return f"{caption}; a dot is {scale:,} cells wide" if scale > 1 else caption


def of_counts(counts: Mapping[tuple[int, int], int], size: Size) -> str:
    rows, cols = (span or range(1) for span in extent(counts, size))
    scale = scale_to_fit(rows, cols, NOTEBOOK_DOTS)
    cells = ((r, c, band_of(count)) for (r, c), count in counts.items())
    return Page([Panel(binned(cells, rows, cols, scale))], BIRTHS).as_svg()


def of_picture(picture: str, alive: str, caption: str) -> str:
    lines = picture.splitlines() or [""]
    rows, cols = range(len(lines)), range(len(lines[0]) or 1)
    scale = scale_to_fit(rows, cols, NOTEBOOK_DOTS)
    cells = (
        (r, c, 1) for r, line in enumerate(lines) for c, mark in enumerate(line) if mark == alive
    )
    return Page([Panel(binned(cells, rows, cols, scale), with_scale(caption, scale))]).as_svg()


def _shortened(caption: str) -> str:
    caption = printable(caption)
    return caption if len(caption) <= 110 else f"{caption[:107]}..."
