"""Draw a window on a board as text. Every function returns what it draws."""

import re
from functools import cache
from itertools import product
from typing import Final, NamedTuple

from game_of_life.analysis.births import Moment, Tally
from game_of_life.console._view import Window
from game_of_life.display.heat import AGE_BANDS, BANDS, colour_for
from game_of_life.display.terminal import (
    FAINT,
    NEWBORN,
    SURVIVOR,
    Pieces,
    prints_blocks,
    prints_fine_detail,
)
from game_of_life.engine import Board, Bounds
from game_of_life.globals import ALIVE, DEAD
from game_of_life.pictures.ages import Ages
from game_of_life.stats import letter_for

# The bit of a braille character that raises each of its dots, in reading order.
_BRAILLE_BITS: Final = (0, 3, 1, 4, 2, 5, 6, 7)
_BIRTH_LETTERS: Final = [(letter_for(count), colour_for(count)) for count in range(256)]

# How each number of `Ages.rows` looks. Close up, a cell is two characters wide. The trail fades by
# its shape, because a colour that is faint on black is strong on white.
_AGE_COLOURS: Final = {"0": FAINT} | {str(n): band.terminal for n, band in enumerate(AGE_BANDS, 1)}
_AGE_BLOCKS: Final = (". ", "··", "░░", "██", "██", "██", "██")
_AGE_LETTERS: Final = (". ", "..", "::", "##", "##", "##", "##")
_OLD, _YOUNGEST = _AGE_COLOURS["3"], _AGE_COLOURS["6"]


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
    rows = []
    for line, births in zip(lines, _glyphs(moment.born, window), strict=True):
        row = []
        for glyph, born in zip(line, births, strict=True):
            colour = SURVIVOR if born in blank else NEWBORN
            row.append((glyph, "" if glyph in blank else colour))
        rows.append(row)
    return rows


def draw_ages(ages: Ages, window: Window) -> list[Pieces]:
    """Colour the cells by age. The further out the view is, the less it can show."""
    if window.zoom == 0:
        shapes = _AGE_BLOCKS if prints_blocks() else _AGE_LETTERS
        pieces = {band: (shapes[int(band)], colour) for band, colour in _AGE_COLOURS.items()}
        return [[pieces[band] for band in row] for row in ages.rows(window.cells)]

    lines = _glyphs(ages.board, window)
    if window.zoom == 1:
        rows = ages.rows(window.cells)
        return list(map(_colour_by_youngest, lines, rows[::2], rows[1::2]))
    # A square dot that is one glyph high is two wide, so the first may start outside the window.
    rows, outside = ages.young[0].dots(*_in_dots(window, 1)), window.glyphs.left % 2
    return [_colour_by_births(line, row, outside) for line, row in zip(lines, rows, strict=True)]


def _colour_by_youngest(line: str, upper: str, lower: str) -> Pieces:
    """A glyph has one colour, but covers a cell of each of two rows."""
    pieces = []
    for glyph, above, below in zip(line, upper, lower, strict=True):
        band = above if above > below else below
        pieces.append(("." if band == "2" else glyph, _AGE_COLOURS[band]))
    return pieces


def _colour_by_births(line: str, newborn: str, outside: int) -> Pieces:
    """Colour two glyphs at a time: as newborn if any cell under them is, and otherwise as old."""
    pieces, start, end = [], 0, -outside
    for run in re.findall("0+|1+", newborn):
        end += 2 * len(run)
        pieces.append((line[start:end], _YOUNGEST if run[0] == "1" else _OLD))
        start = end
    return pieces


def draw_births(births: Tally, window: Window) -> list[Pieces]:
    """Draw the birth map as `Stats` does. Zoomed out, a letter is the busiest cell under it."""
    dots_high = 2 if window.zoom else 1
    rows, lines = list(births.rows(*_in_dots(window, dots_high))), []
    for upper, lower in zip(rows[::dots_high], rows[dots_high - 1 :: dots_high], strict=True):
        counts = list(map(max, upper, lower))
        if window.zoom > 1:  # Only the highest binary digit of a count is exact.
            counts = [(1 << count.bit_length()) // 2 for count in counts]
        lines.append([_BIRTH_LETTERS[count] for count in counts])
    return lines


def births_legend(with_letters: bool) -> Pieces:
    pieces = []
    for band in BANDS:
        letters = [letter for letter, colour in _BIRTH_LETTERS if colour == band.terminal]
        span = letters[0] if len(letters) == 1 else f"{letters[0]}-{letters[-1]}"
        label = f"{span} {band.label}" if with_letters else band.label
        pieces.append((f"  {label}", band.terminal))
    return pieces
