"""Draw a window on a board as text. Every function returns what it draws."""

from functools import cache
from itertools import product
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment, Tally
from game_of_life.console._letters import coloured
from game_of_life.console._view import Window
from game_of_life.display.terminal import (
    NEWBORN,
    SURVIVOR,
    Pieces,
    prints_blocks,
    prints_fine_detail,
)
from game_of_life.engine import Board, Bounds
from game_of_life.globals import ALIVE, DEAD

# The bit of a braille character that raises each of its dots, in reading order.
_BRAILLE_BITS: Final = (0, 3, 1, 4, 2, 5, 6, 7)


class _Font(NamedTuple):
    """Glyphs of `high` by `wide` dots, looked up by their dots in reading order."""

    high: int
    wide: int
    glyphs: dict[tuple[str, ...], str]


@cache
def _font(zoom: int, has_blocks: bool, has_braille: bool) -> _Font:
    if zoom == 0:
        return _Font(1, 1, {("0",): DEAD, ("1",): ALIVE})
    if zoom == 1 or not has_braille:
        halves = " ▄▀█" if has_blocks else " ,':"
        return _Font(2, 1, dict(zip(product("01", repeat=2), halves, strict=True)))
    return _Font(4, 2, {dots: _braille(dots) for dots in product("01", repeat=8)})


def _braille(dots: tuple[str, ...]) -> str:
    raised = sum(int(dot) << bit for dot, bit in zip(dots, _BRAILLE_BITS, strict=True))
    return chr(0x2800 + raised) if raised else " "


def _in_dots(window: Window, dots_high: int) -> tuple[Bounds, int]:
    """Return the window and the scale that give `dots_high` rows of dots to a line of glyphs."""
    scale = (1 << window.zoom) // dots_high
    return window.cells.scaled_down(scale), scale


def _glyphs(board: Board, window: Window) -> list[str]:
    font = _font(window.zoom, prints_blocks(), prints_fine_detail())
    rows, lines = board.dots(*_in_dots(window, font.high)), []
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
    dots_high = 2 if window.zoom else 1
    rows, lines = list(births.rows(*_in_dots(window, dots_high))), []
    for upper, lower in zip(rows[::dots_high], rows[dots_high - 1 :: dots_high], strict=True):
        counts = list(map(max, upper, lower))
        if window.zoom > 1:  # Only a count's highest digit is sure.
            counts = [(1 << count.bit_length()) // 2 for count in counts]
        lines.append(coloured(bytes(counts)))
    return lines
