"""Draw part of a board as text. The functions return their lines, and print nothing.

At zoom 0, a glyph is one cell. At zoom 1, it is a half block with two dots, one above the other.
At higher zooms, it is a braille character with eight dots. A dot may cover a square of many cells.
"""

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
    shade,
)
from game_of_life.engine import Board, Bounds
from game_of_life.globals import ALIVE, DEAD
from game_of_life.pictures.ages import Ages
from game_of_life.stats import letter_for

_EMPTY_BRAILLE: Final = 0x2800
# Each dot of a braille character is one bit of its code. These are the bits, in reading order.
_BRAILLE_BITS: Final = (0, 3, 1, 4, 2, 5, 6, 7)
# The letter and the colour for each number of births.
_BIRTH_LETTERS: Final = [(letter_for(count), colour_for(count)) for count in range(256)]

# `Ages.rows` gives each cell a digit from 0 to 6. These are the colours and shapes of those digits.
# A dead cell fades by changing shape, because a colour that is faint on black is strong on white.
_AGE_COLOURS: Final = {"0": FAINT} | {str(n): band.terminal for n, band in enumerate(AGE_BANDS, 1)}
_AGE_BLOCKS: Final = (". ", "··", "░░", "██", "██", "██", "██")
_AGE_LETTERS: Final = (". ", "..", "::", "##", "##", "##", "##")
_JUST_DIED: Final = "2"
# Braille dots are small, so they need colours of medium brightness to show on any background.
ORANGE: Final = shade(202)
_BLUE: Final = shade(67)


class _Font(NamedTuple):
    dots_high: int
    dots_wide: int
    glyphs: dict[tuple[str, ...], str]  # A key has "0" or "1" for each dot, in reading order.


@cache
def _font(zoom: int, has_blocks: bool, has_braille: bool) -> _Font:
    if zoom == 0:
        return _Font(1, 1, {("0",): DEAD, ("1",): ALIVE})
    if zoom == 1 or not has_braille:
        halves = " ▄▀█" if has_blocks else " ,':"
        return _Font(2, 1, dict(zip(product("01", repeat=2), halves, strict=True)))
    return _Font(4, 2, {dots: _braille(dots) for dots in product("01", repeat=8)})


def _braille(dots: tuple[str, ...]) -> str:
    bits = sum(int(dot) << bit for dot, bit in zip(dots, _BRAILLE_BITS, strict=True))
    return chr(_EMPTY_BRAILLE + bits) if bits else " "


def _in_dots(window: Window, dots_high: int) -> tuple[Bounds, int]:
    """Return the window measured in dots, and the width of a dot in cells.

    `dots_high` is the height of one glyph, in dots.
    """
    scale = (1 << window.zoom) // dots_high
    return window.cells.scaled_down(scale), scale


def glyph_lines(board: Board, window: Window) -> list[str]:
    """Draw the live cells without colours, with one character for each glyph."""
    font = _font(window.zoom, prints_blocks(), prints_fine_detail())
    rows = board.dots(*_in_dots(window, font.dots_high))
    lines = []
    for top in range(0, len(rows), font.dots_high):
        # The first slice has the first dot of every glyph in this line, and so on.
        slices = []
        for row in rows[top : top + font.dots_high]:
            slices += [row[col :: font.dots_wide] for col in range(font.dots_wide)]
        dots_of_each_glyph = zip(*slices, strict=True)
        lines.append("".join(map(font.glyphs.__getitem__, dots_of_each_glyph)))
    return lines


def draw_cells(moment: Moment, window: Window) -> list[Pieces]:
    """Draw the live cells. At zooms 0 and 1, newborn cells have their own colour."""
    lines = glyph_lines(moment.board, window)
    if window.zoom > 1:
        return [[(line, SURVIVOR)] for line in lines]
    blank = DEAD + " "
    rows = []
    for line, births in zip(lines, glyph_lines(moment.born, window), strict=True):
        row = []
        for glyph, born in zip(line, births, strict=True):
            if glyph in blank:
                row.append((glyph, ""))
            elif born in blank:
                row.append((glyph, SURVIVOR))
            else:
                row.append((glyph, NEWBORN))
        rows.append(row)
    return rows


def draw_ages(ages: Ages, window: Window) -> list[Pieces]:
    """Colour the cells by age. A higher zoom shows less detail."""
    if window.zoom == 0:
        shapes = _AGE_BLOCKS if prints_blocks() else _AGE_LETTERS
        pieces = {digit: (shapes[int(digit)], colour) for digit, colour in _AGE_COLOURS.items()}
        return [[pieces[digit] for digit in row] for row in ages.rows(window.cells)]

    lines = glyph_lines(ages.board, window)
    if window.zoom == 1:
        rows = ages.rows(window.cells)
        return list(map(_colour_by_youngest, lines, rows[::2], rows[1::2]))
    # Each of these dots covers two glyphs, so half of the first dot may be outside the window.
    newborn_rows = ages.young[0].dots(*_in_dots(window, 1))
    glyphs_outside = window.glyphs.left % 2
    return [
        _colour_by_births(line, newborn, glyphs_outside)
        for line, newborn in zip(lines, newborn_rows, strict=True)
    ]


def _colour_by_youngest(line: str, upper_ages: str, lower_ages: str) -> Pieces:
    """A half block covers two cells, but has only one colour. Use that of the younger cell."""
    pieces = []
    for glyph, upper, lower in zip(line, upper_ages, lower_ages, strict=True):
        digit = upper if upper > lower else lower  # This is faster than max().
        pieces.append(("." if digit == _JUST_DIED else glyph, _AGE_COLOURS[digit]))
    return pieces


def _colour_by_births(line: str, newborn: str, glyphs_outside: int) -> Pieces:
    """`newborn` has a digit for each pair of glyphs. It is 1 if they cover any newborn cell."""
    pieces = []
    start, end = 0, -glyphs_outside
    for run in re.findall("0+|1+", newborn):
        end += 2 * len(run)
        pieces.append((line[start:end], ORANGE if run[0] == "1" else _BLUE))
        start = end
    return pieces


def draw_births(births: Tally, window: Window) -> list[Pieces]:
    """Draw the birth map as `Stats` does. If a glyph covers many cells, show the highest count."""
    if window.zoom == 0:
        rows = list(births.rows(window.cells))
    else:
        halves = list(births.rows(*_in_dots(window, 2)))
        rows = list(map(_highest_counts, halves[::2], halves[1::2]))
    if window.zoom > 1:  # At this zoom, only the highest binary digit of a count is correct.
        rows = [bytes(map(_round_down_to_power_of_two, row)) for row in rows]
    return [[_BIRTH_LETTERS[count] for count in row] for row in rows]


def _highest_counts(upper: bytes, lower: bytes) -> bytes:
    return bytes(map(max, upper, lower))


def _round_down_to_power_of_two(count: int) -> int:
    return (1 << count.bit_length()) // 2


def births_legend(with_letters: bool) -> Pieces:
    pieces = []
    for band in BANDS:
        label = band.label
        if with_letters:
            letters = [letter for letter, colour in _BIRTH_LETTERS if colour == band.terminal]
            letter_range = letters[0] if len(letters) == 1 else f"{letters[0]}-{letters[-1]}"
            label = f"{letter_range} {label}"
        pieces.append((f"  {label}", band.terminal))
    return pieces
