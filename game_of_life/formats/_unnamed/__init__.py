"""Boards that name no format: grids, sheets, lists and pairs, as courses hand them out.

Remarks are taken out first, so that their words cannot change how the cells are read. What the
rest declares, such as a size or a heading, decides. Only then does the look of a line count.
"""

import csv
import re
from typing import Final

from game_of_life.engine import Board
from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import MAX_SAMPLE, REMARK, Line, has_words, lines_of, symbols_in
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed import grids, lists, pairs
from game_of_life.formats._unnamed.margins import is_header_above_drawing

_SPACED_CELLS: Final = re.compile(r"(?:[-_.OoXx*#01](?:[\s,;]+|$))++")
_LONG_NUMBER: Final = re.compile(
    r"""(?<![^\s,;"])  # a whole field, as a spreadsheet or NumPy writes it: 1.0, 4.0e+01, TRUE
    ( -?[0-9]\.0+ | -?[0-9](\.[0-9]+)?e[-+]?0?[0-9] | true | false ) (?![^\s,;"])""",
    re.VERBOSE | re.IGNORECASE,
)
_PUNCTUATED_ROW: Final = re.compile(r'"([-.OoXx*#]{3,}+)",?|([-.OoXx*#]{3,}+)[,;]')
_TABLE_ROW: Final = r"(?=.*[2-9]|[1-9][0-9]$)[a-z]?[-0-9\s,;:|]+"
# Formats that could be mistaken for a grid, and what most of their lines look like.
_LOOKALIKES: Final = {
    "a grid with a $ after each row, or RLE; for a grid, remove each $": r"[01]{2,}+\$$",
    "dblife; save it from Golly as RLE": r"(?=[0-9.]*+[Oo*])[0-9.Oo*]*[2-9]0?[.Oo*]",
}


def read(text: str, draft: Draft, symbols: str, transpose: bool) -> Board:
    lines, remarks = _separate_remarks(text, draft)
    lines = [_simplified(line) for line in lists.expand_list(lines, draft)]

    # If # is a cell, then a remark that does not start with a word could be a row.
    has_hashes = any("#" in line.text and not has_words(line.text) for line in lines)
    some_cells = r"^#(?!#*\s*\w\w)" if has_hashes else r"^#(\s+[-.#](?!\S)){2}"
    first = next((line.number for line in lines if not has_words(line.text)), 0)
    draft.set_aside([remark for remark in remarks if remark.number < first], some_cells)
    try:
        # Pairs are tried first, because nearly anything can be seen as a grid.
        board = pairs.read(text, lines, draft, transpose)
        if board is None:
            _refuse_lookalikes(lines[:20])
            board = grids.read(text, lines, draft, symbols)
    except csv.Error as error:
        raise PatternError(f"this looks like a sheet, but has a {error}") from None
    draft.set_aside([remark for remark in remarks if remark.number >= first], some_cells)
    return board


def _separate_remarks(text: str, draft: Draft) -> tuple[list[Line], list[Line]]:
    """Return the lines without their remarks, and the remarks. A line with ! goes to the draft."""
    kept, remarks, blanks = [], [], 0
    for line in lines_of(text):
        blanks += line.blanks_above
        if line.text[:6].lower() == "!name:":
            draft.add_name(line.text[6:])
        elif line.text.startswith(("!", '"!')):  # A spreadsheet puts quotes around some.
            comment = line.text.strip('"') if line.text[0] == '"' else line.text
            draft.add_comment(comment[1:])
        else:
            if (start := _start_of_remark(line.raw)) is not None:
                remarks.append(line.with_text(line.raw[start:]))
                line = line.with_text(line.raw[:start].rstrip())
            if line.text:
                kept.append(line._replace(blanks_above=blanks) if blanks else line)
                blanks = 0
    return kept, remarks


def _start_of_remark(text: str) -> int | None:
    has_marker = "#" in text or "//" in text
    if not has_marker or len(symbols_in(text)) <= 2 or _SPACED_CELLS.fullmatch(text.strip()):
        return None  # Only the rows around it can show whether "# 0 0" is a row.
    start = None
    for remark in REMARK.finditer(text[:MAX_SAMPLE]):
        before = text[: remark.start()]
        is_in_quotes = before.count('"') % 2 or before.count("'") % 2
        if is_in_quotes or (has_words(before) and re.match(r"#\d", text[len(before) :])):
            continue  # It is part of a value, or of a title such as "Glider #2".
        # In ". # . # the top" and "###  # the end", everything before the last # is a row.
        is_apart = before.endswith("  ") or (len(before) > 4 and _SPACED_CELLS.fullmatch(before))
        if start is None or (is_apart and len(symbols_in(before)) <= 2):
            start = len(before)
    return start


def _simplified(line: Line) -> Line:
    """Write a line's cells in the simplest way, so that the readers need to know only that way."""
    raw = line.raw.replace("\ufe0f", "").replace("\ufe0e", "")  # These only restyle an emoji.
    if match := _PUNCTUATED_ROW.fullmatch(line.text):
        raw = match[1] or match[2]
    elif re.fullmatch(r"(?:(?:dead|alive)[\s,;]*+)++", line.text):
        raw = raw.replace("dead", "0").replace("alive", "1")
    elif ("e" in raw or "E" in raw or ".0" in raw) and line.text != "0.0":  # That is three cells.
        raw = _LONG_NUMBER.sub(_short_number, raw)
    return line if raw == line.raw else line.with_text(raw)


def _short_number(word: re.Match[str]) -> str:
    value = float({"true": 1, "false": 0}.get(word[0].lower(), word[0]))
    return str(int(value)) if value.is_integer() else word[0]


def _refuse_lookalikes(lines: list[Line]) -> None:
    for name, form in _LOOKALIKES.items():
        alike = [line for line in lines if re.match(form, line.text[:200])]
        if len(alike) > 1 and 3 * len(alike) > len(lines):
            raise PatternError(f"this looks like {name}", alike[0].number)
    table = [line for line in lines if re.fullmatch(_TABLE_ROW, line.text[:200])]
    # A grid of digits has only two different ones, below its header.
    digits = re.findall("[0-9]", "".join(line.text for line in table[len(table) // 2 :]))
    if 2 * len(table) > len(lines) and len(set(digits)) > 2 and not is_header_above_drawing(lines):
        raise PatternError(
            "this looks like coordinates or a table of numbers; give x and y, a pair to a line, "
            "or name the columns in a heading such as 'x,y,age'",
            table[0].number,
        )
