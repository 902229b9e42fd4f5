"""Draw a window on a board as text. Every function returns what it draws."""

import sys
from functools import cache
from itertools import product
from string import ascii_uppercase
from typing import Final, NamedTuple

from game_of_life._terminal import HEAT, NEWBORN, SURVIVOR, heat_band
from game_of_life.console._history import Moment
from game_of_life.console._view import Window
from game_of_life.engine import Board, Bounds
from game_of_life.engine._tally import Tally
from game_of_life.globals import ALIVE, DEAD

__all__ = ["Pieces", "draw_births", "draw_cells", "heat_legend", "prints_unicode"]

# A line, as (text, colour) pairs for `paint`.
Pieces = list[tuple[str, str]]

_LETTERS: Final = DEAD + ascii_uppercase
# The bit of a braille character that raises each of its dots, in reading order.
_BRAILLE_BITS: Final = (0, 3, 1, 4, 2, 5, 6, 7)


class _Font(NamedTuple):
    """Glyphs of `high` by `wide` dots, looked up by their dots in reading order."""

    high: int
    wide: int
    glyphs: dict[tuple[str, ...], str]


def prints_unicode() -> bool:
    try:
        "▀▄█⣿".encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


@cache
def _font(zoom: int, unicode: bool) -> _Font:
    if zoom == 0:
        return _Font(1, 1, {("0",): DEAD, ("1",): ALIVE})
    if zoom == 1 or not unicode:
        halves = " ▄▀█" if unicode else " ,':"
        return _Font(2, 1, dict(zip(product("01", repeat=2), halves, strict=True)))
    return _Font(4, 2, {dots: _braille(dots) for dots in product("01", repeat=8)})


def _braille(dots: tuple[str, ...]) -> str:
    raised = sum(int(dot) << bit for dot, bit in zip(dots, _BRAILLE_BITS, strict=True))
    return chr(0x2800 + raised) if raised else " "


def _dots(board: Board, window: Window, dots_high: int) -> list[str]:
    """Spell the window in 0 and 1, with `dots_high` rows of dots to each line of glyphs."""
    scale = (1 << window.zoom) // dots_high
    return board._dots(Bounds(*(edge // scale for edge in window.cells)), scale)


def _glyphs(board: Board, window: Window) -> list[str]:
    font = _font(window.zoom, prints_unicode())
    rows, lines = _dots(board, window, font.high), []
    for start in range(0, len(rows), font.high):
        band = rows[start : start + font.high]
        places = [row[col :: font.wide] for row in band for col in range(font.wide)]
        lines.append("".join(map(font.glyphs.__getitem__, zip(*places, strict=True))))
    return lines


def draw_cells(moment: Moment, window: Window) -> list[Pieces]:
    """Draw the live cells. Close up, the newborn have a colour of their own."""
    lines = _glyphs(moment.board, window)
    if window.zoom > 1:
        return [[(line, SURVIVOR)] for line in lines]
    blank = DEAD + " "
    return [
        [
            (glyph, "" if glyph in blank else SURVIVOR if born in blank else NEWBORN)
            for glyph, born in zip(line, births, strict=True)
        ]
        for line, births in zip(lines, _glyphs(moment.born, window), strict=True)
    ]


def draw_births(births: Tally, window: Window) -> list[Pieces]:
    """Draw the birth map as `Stats` does. Zoomed out, a letter is the busiest cell under it."""
    if not births.planes:
        return [[(DEAD, "")] * window.glyphs.width for _ in range(window.glyphs.height)]
    dots_high = 2 if window.zoom else 1
    planes = [_dots(plane, window, dots_high) for plane in reversed(births.planes)]

    @cache
    def count(digits: tuple[str, ...]) -> int:
        total = int("".join(digits), 2)
        # Beyond zoom 1 a dot mixes the digits of many cells, and only the highest is sure.
        return total if window.zoom <= 1 else 1 << total.bit_length() >> 1

    rows = [list(map(count, zip(*row, strict=True))) for row in zip(*planes, strict=True)]
    upper, lower = rows[::dots_high], rows[dots_high - 1 :: dots_high]
    return [list(map(_letter, map(max, *pair))) for pair in zip(upper, lower, strict=True)]


def _letter(count: int) -> tuple[str, str]:
    return _LETTERS[min(count, 26)], HEAT[heat_band(count)] if count else ""


def heat_legend(letters: bool = True) -> Pieces:
    labels = ("A 1", "B-C 2-3", "D-G 4-7", "H-O 8-15", "P-Z 16+")
    return [
        (f"  {label if letters else label.split()[1]}", colour)
        for label, colour in zip(labels, HEAT, strict=True)
    ]
