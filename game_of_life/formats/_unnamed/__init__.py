"""Read a board whose file does not name its format: a grid, a sheet, a list or pairs of numbers.

Courses often give their students such files. A sheet is a spreadsheet that was saved as text.
A remark is a `#` or `//` and the words after it.

1. We take out the remarks, so that their words cannot be mistaken for cells.
2. If the file declares something, such as a size or a heading, we believe it.
3. Otherwise we judge each line by how it looks.
"""

import csv
import re
from bisect import bisect_left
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
# A row that was copied from a program. It is in quotes, or has a comma or semicolon after it.
_PUNCTUATED_ROW: Final = re.compile(r'"([-.OoXx*#]{3,}+)",?|([-.OoXx*#]{3,}+)[,;]')
_TABLE_ROW: Final = r"""(?x)
    (?= .*[2-9] | [1-9][0-9]$ )  # the line has a number above 1
    [a-z]? [-0-9\s,;:|]+         # and only numbers and separators, perhaps after one letter"""
# Formats that could be mistaken for a grid. For each one, what most of its lines look like.
_LOOKALIKES: Final = {
    "a grid with a $ after each row, or RLE; for a grid, remove each $": r"[01]{2,}+\$$",
    "dblife; save it from Golly as RLE": r"(?=[0-9.]*+[Oo*])[0-9.Oo*]*[2-9]0?[.Oo*]",
}
# Remarks that could really be rows, in a file that draws cells with # and in any other file.
_HASH_AND_NO_WORD: Final = r"^#(?!#*\s*\w\w)"
_HASH_AND_SPACED_CELLS: Final = r"^#(\s+[-.#](?!\S)){2}"


def read(text: str, draft: Draft, symbols: str, transpose: bool) -> Board:
    lines, remarks = _separate_remarks(text, draft)
    lines = [_simplified(line) for line in lists.expand_list(lines, draft)]

    first_row = next((line.number for line in lines if not has_words(line.text)), 0)
    is_hash_a_cell = any("#" in line.text and not has_words(line.text) for line in lines)
    some_cells = _HASH_AND_NO_WORD if is_hash_a_cell else _HASH_AND_SPACED_CELLS

    # The remarks above the rows are kept first, so that the comments stay in their order.
    count_above = bisect_left(remarks, first_row, key=lambda remark: remark.number)
    draft.set_aside(remarks[:count_above], some_cells)
    try:
        # Try pairs first, because nearly any text could be read as a grid.
        board = pairs.read(text, lines, remarks, draft, transpose)
        if board is None:
            _refuse_lookalikes(lines[:20])
            board = grids.read(text, lines, draft, symbols)
    except csv.Error as error:
        raise PatternError(f"this looks like a sheet, but has a {error}") from None
    draft.set_aside(remarks[count_above:], some_cells)
    return board


def _separate_remarks(text: str, draft: Draft) -> tuple[list[Line], list[Line]]:
    """Return the lines without their remarks, and the remarks.

    A line that starts with `!` is a comment, and goes straight to the draft.
    """
    kept, remarks, blanks = [], [], 0
    for line in lines_of(text):
        blanks += line.blanks_above
        if line.text[:6].lower() == "!name:":
            draft.add_name(line.text[6:])
        elif line.text.startswith("!"):
            draft.add_comment(line.text[1:])
        elif line.text.startswith('"!'):  # A spreadsheet puts quotes around some comments.
            draft.add_comment(line.text.strip('"')[1:])
        else:
            if (start := _start_of_remark(line.raw)) is not None:
                remarks.append(line.with_text(line.raw[start:]))
                line = line.with_text(line.raw[:start].rstrip())
            if line.text:
                kept.append(line._replace(blanks_above=blanks) if blanks else line)
                blanks = 0
    return kept, remarks


def _start_of_remark(text: str) -> int | None:
    """Return the position in a line where its remark starts, or None if it has no remark."""
    has_marker = "#" in text or "//" in text
    if not has_marker or len(symbols_in(text)) <= 2 or _SPACED_CELLS.fullmatch(text.strip()):
        return None  # A line such as "# 0 0" could be a row. The rows around it will decide.
    start = None
    for remark in REMARK.finditer(text[:MAX_SAMPLE]):
        before, after = text[: remark.start()], text[remark.start() :]
        is_in_quotes = before.count('"') % 2 or before.count("'") % 2
        is_in_title = re.match(r"#\d", after) and has_words(before)  # Such as "Glider #2".
        if is_in_quotes or is_in_title:
            continue
        # Usually the first # starts the remark. In ". # . # top" and "###  # top", the last does.
        is_apart = before.endswith("  ") or (len(before) > 4 and _SPACED_CELLS.fullmatch(before))
        if start is None or (is_apart and len(symbols_in(before)) <= 2):
            start = remark.start()
    return start


def _simplified(line: Line) -> Line:
    """Rewrite a line's cells in the simplest way. For example, TRUE and 1.0 both become 1."""
    # These two invisible characters only choose how an emoji is drawn.
    raw = line.raw.replace("\ufe0f", "").replace("\ufe0e", "")
    if match := _PUNCTUATED_ROW.fullmatch(line.text):
        raw = match[1] or match[2]
    elif re.fullmatch(r"(?:(?:dead|alive)[\s,;]*+)++", line.text):
        raw = raw.replace("dead", "0").replace("alive", "1")
    elif ("e" in raw.lower() or ".0" in raw) and line.text != "0.0":  # "0.0" alone is three cells.
        raw = _LONG_NUMBER.sub(_short_number, raw)
    return line if raw == line.raw else line.with_text(raw)  # Reusing the line is quicker.


def _short_number(word: re.Match[str]) -> str:
    value = float({"true": 1, "false": 0}.get(word[0].lower(), word[0]))
    return str(int(value)) if value.is_integer() else word[0]


def _refuse_lookalikes(lines: list[Line]) -> None:
    """Raise PatternError if the lines are in another format that could be misread as a grid."""
    for name, form in _LOOKALIKES.items():
        alike = [line for line in lines if re.match(form, line.text[:200])]
        if len(alike) > 1 and 3 * len(alike) > len(lines):
            raise PatternError(f"this looks like {name}", alike[0].number)
    table = [line for line in lines if re.fullmatch(_TABLE_ROW, line.text[:200])]
    # A grid has only two different digits. Look at the lower half, because a header may have more.
    digits = re.findall("[0-9]", "".join(line.text for line in table[len(table) // 2 :]))
    if 2 * len(table) > len(lines) and len(set(digits)) > 2 and not is_header_above_drawing(lines):
        raise PatternError(
            "this looks like coordinates or a table of numbers; put just x and y on each line, "
            "or name the columns in a heading such as 'x,y,age'",
            table[0].number,
        )
