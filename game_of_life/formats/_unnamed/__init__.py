"""Boards that name no format: grids, sheets, lists and pairs, as courses hand them out.

What a file declares, such as a size or a heading, decides; only then does the look of a line count.
A reader offers a `Reading`, and changes nothing. This module chooses one, and sets aside every
line that it did not use, so that the draft warns of any that could be cells.
"""

import csv
import re
from typing import Final

from game_of_life.engine import Board
from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import Line, lines_of
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._symbols import is_bare_grid
from game_of_life.formats._unnamed import grids, lists, pairs
from game_of_life.formats._unnamed.reading import Reading

# How a spreadsheet or NumPy may spell a whole number: "1.0", "0E+00", "4.000e+01", "TRUE".
_SPELT_NUMBER: Final = re.compile(
    r'(?i)(?<![^\s,;"])(-?[0-9](\.0+|(\.[0-9]+)?e[-+]?0?[0-9])|true|false)(?![^\s,;"])'
)
_PUNCTUATED_ROW: Final = re.compile(r'"([-.OoXx*#]{3,}+)",?|([-.OoXx*#]{3,}+)[,;]')
_NUMBERS: Final = r"(?=.*[2-9]|[1-9][0-9]$)[a-z]?[-0-9\s,;:|]+"
# Forms that could be mistaken for a grid, by what most of their lines look like.
_LOOKALIKES: Final = {
    r"[01]{2,}+\$$": "a grid with a $ after each row, or RLE; for a grid, remove each $",
    r"(?=[0-9.]*+[Oo*])[0-9.Oo*]*[2-9]0?[.Oo*]": "dblife; save it from Golly as RLE",
}


def read(text: str, draft: Draft, symbols: str, transpose: bool) -> Board:
    lines: list[Line] = []
    if is_bare_grid(text, symbols):
        reading = grids.read_bare(text, symbols)
    else:
        lines = lists.spelt_out(_without_comments(text, draft), draft)
        lines = [_plainly(line) for line in lines]
        try:
            reading = _choose(text, lines, symbols, transpose)
        except csv.Error as error:
            raise PatternError(f"this looks like a sheet, but has a {error}") from None

    draft.drawn = reading.drawn
    draft.warnings += reading.doubts
    used = set(reading.used)
    for at, line in enumerate(lines):
        if at in reading.header:
            draft.add_comment(line.text.strip(',;"'))
        elif at not in used:
            draft.set_aside(line, reading.some_cells, is_above=at < reading.used[0])
    return draft.empty_board().with_strips(reading.strips)


def _choose(text: str, lines: list[Line], symbols: str, transpose: bool) -> Reading:
    """Try the stricter forms first: nearly anything can be seen as a grid."""
    if reading := pairs.read(lines, transpose):
        return reading
    _refuse_lookalikes(lines[:20])
    if reading := grids.read(text, lines, symbols):
        return reading
    raise PatternError("no pattern was found: expected RLE, a grid of cells, or coordinates")


def _refuse_lookalikes(lines: list[Line]) -> None:
    for form, name in _LOOKALIKES.items():
        alike = [line for line in lines if re.match(form, line.text[:200])]
        if len(alike) > 1 and 3 * len(alike) > len(lines):
            raise PatternError(f"this looks like {name}", alike[0].number)
    table = [line for line in lines if re.fullmatch(_NUMBERS, line.text[:200])]
    # A grid of digits has just two, below its header.
    digits = re.findall("[0-9]", "".join(line.text for line in table[len(table) // 2 :]))
    if 2 * len(table) > len(lines) and len(set(digits)) > 2:
        raise PatternError(
            "this looks like coordinates or a table of numbers; give x and y, a pair to a line, "
            "or name the columns in a heading such as 'x,y,age'",
            table[0].number,
        )


def _without_comments(text: str, draft: Draft) -> list[Line]:
    """Hand the draft the lines that start with !, and return the rest."""
    kept, blanks = [], 0
    for line in lines_of(text):
        if line.text[:6].lower() == "!name:":
            draft.add_name(line.text[6:])
        elif line.text.startswith(("!", '"!')):
            draft.add_comment(line.text.strip('"')[1:] if line.text[0] == '"' else line.text[1:])
        else:
            kept.append(line._replace(blanks_above=blanks + line.blanks_above) if blanks else line)
            blanks = 0
            continue
        blanks += line.blanks_above
    return kept


def _plainly(line: Line) -> Line:
    """Spell a line's cells in the plainest way, so that no reader need know the others."""
    raw = line.raw.replace("\ufe0f", "").replace("\ufe0e", "")  # These only restyle an emoji.
    if match := _PUNCTUATED_ROW.fullmatch(line.text):
        raw = match[1] or match[2]
    elif re.fullmatch(r"(?:(?:dead|alive)[\s,;]*+)++", line.text):
        raw = raw.replace("dead", "0").replace("alive", "1")
    elif ("e" in raw or "E" in raw or ".0" in raw) and line.text != "0.0":  # That is three cells.
        raw = _SPELT_NUMBER.sub(_plain_number, raw)
    return line if raw == line.raw else line._replace(raw=raw, text=raw.strip())


def _plain_number(word: re.Match[str]) -> str:
    value = float({"true": 1, "false": 0}.get(word[0].lower(), word[0]))
    return str(int(value)) if value.is_integer() else word[0]
