"""Grids of characters: .cells files, drawings typed by hand, and sheets saved as text."""

import re
from collections import Counter
from itertools import pairwise, takewhile
from typing import Final

from game_of_life.engine.geometry import Bounds, from_digits
from game_of_life.formats._limits import check_lines
from game_of_life.formats._lines import Line, has_words
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._symbols import digits_of, drawn_row, meanings_of
from game_of_life.formats._unnamed.margins import find_rows
from game_of_life.formats._unnamed.reading import Reading, fields_of, header_numbers

_SEVERAL: Final = "the rows have a gap, which could part several boards; they are read as one"
# A row of the usual symbols, with a label before it or a remark after it.
_AMONG_WORDS: Final = re.compile(
    r"(?:\w[^:]*: *+(?![0-9]))?([-.OoXx*01][-.OoXx*#01 ,]{2,}?)(?:\s+(?:<|# |//|\().*)?"
)


def read_bare(text: str, symbols: str) -> Reading:
    """Read text that is nothing but rows of the user's two symbols, whatever they are."""
    check_lines(text.count("\n"))
    rows = text.strip("\n").translate(str.maketrans(symbols, "01")).split("\n")
    strips = [(at, 0, from_digits(row)) for at, row in enumerate(rows)]
    drawn = Bounds(0, 0, len(rows) - 1, max(map(len, rows)) - 1)
    return Reading(strips, drawn, [_SEVERAL] if set(map(len, rows)) == {0, drawn.width} else [])


def read(text: str, lines: list[Line], symbols: str) -> Reading | None:
    """Offer a reading, unless no line looks like a row."""
    doubts: list[str] = []
    lines = [_without_words(line, doubts) for line in lines]
    used, header = find_rows(lines, doubts)
    if not used:
        return None
    drawn = lines[used.start : used.stop]
    rows = _rows(drawn, symbols, doubts)
    meanings = meanings_of(rows, symbols, doubts)
    width = max(map(len, rows))
    above, below = _blank_rows(text, drawn, width) if any(" " in row for row in rows) else (0, 0)
    height = above + len(drawn) + sum(line.blanks_above for line in drawn[1:]) + below

    numbers = [number for at in header for number in header_numbers(lines[at])]
    is_ragged = min(map(len, rows)) < width
    size = _declared_size(numbers, height, width, is_ragged, doubts)
    if is_ragged and height + drawn[0].blanks_above <= size.height:
        above = max(above, drawn[0].blanks_above)  # Short rows may be so short as to be empty.
    if width == 2 < len(drawn[0].text) and rows[0].isdigit() and rows[0][0] not in symbols:
        doubts.append("this is read as a grid two cells wide, but could be pairs of x and y")
    if height not in numbers:
        doubts += _doubts_about_layout(drawn, rows)

    strips, top = [], above - drawn[0].blanks_above
    for at, (line, row) in enumerate(zip(drawn, rows, strict=True)):
        top += line.blanks_above  # An empty line between rows is a dead row.
        strips.append((top + at, 0, from_digits(digits_of(row, line, meanings))))
    return Reading(strips, size, doubts, used, header, _some_cells(rows, meanings))


def _without_words(line: Line, doubts: list[str]) -> Line:
    could_have_both = len(line.text) < 999 and has_words(line.text)
    match = _AMONG_WORDS.fullmatch(line.text) if could_have_both else None
    if not match:
        return line
    row = line._replace(raw=match[1], text=match[1])
    if not header_numbers(row) and not doubts:
        doubts.append(line.doubt("is read as a row, without its words"))
    return row


def _rows(lines: list[Line], given: str, doubts: list[str]) -> list[str]:
    """Decide what the blanks mean, and return each row with one character to a cell."""
    symbols = set("".join(line.raw for line in lines))
    marks = {symbol for symbol in symbols if not symbol.isspace()}
    if separator := _separator(lines, symbols):
        rows = [_sheet_row(line, separator) for line in lines]
        # Where the dead have a symbol, a separator that ends a line starts no cell.
        return [row.rstrip() for row in rows] if "0" in symbols else rows
    if marks == symbols or symbols <= set(given):
        return [line.raw for line in lines]

    rows = ["".join(line.text.split()) for line in lines]
    # Two of these three signs show that the spaces only stand between cells.
    signs = (not marks.isdisjoint(".0-_"), len(marks) > 1, len(set(map(len, rows))) == 1)
    if sum(signs) > 1:
        for line, row in zip(lines, rows, strict=True):
            if 1 < len(line.text.split()) < len(row):
                if re.search(r"-1|[0-9]\.[0-9]", line.text):
                    raise PatternError("found a decimal that is neither 0 nor 1", line.number)
                doubts.append(line.doubt("is read without its spaces, a character to a cell"))
                break
        return rows

    rows = [drawn_row(line) for line in lines]
    is_doubled = all(row[::2].rstrip() == row[1::2].rstrip() for row in rows)
    is_spaced = not any(row[1::2].strip() for row in rows)
    is_wide = len(rows) > 1 and max(len(row.rstrip()) for row in rows) > 4
    if is_wide and (is_spaced or (is_doubled and rows[::2] != rows[1::2])):
        doubts.append("each character is read as a cell, but this drawing may use two for each")
    return rows


def _separator(lines: list[Line], symbols: set[str]) -> str:
    if "," in symbols or ";" in symbols:
        return "," if "," in symbols else ";"
    if "\t" in symbols and not any(re.search(r'[^\s"] *[^\s"]', line.raw) for line in lines):
        return "\t"
    # With just one other symbol, a bar is a cell.
    ruled = r"\|?(?:[^|]{1,3}+\|){2,}+[^|]{0,3}"
    return "|" if len(symbols) > 2 and all(re.fullmatch(ruled, line.text) for line in lines) else ""


def _sheet_row(line: Line, separator: str) -> str:
    """Between separators, an empty field is dead."""
    fields = fields_of(line.text.strip("|") if separator == "|" else line.raw, separator)
    if len(longest := max(fields, key=len, default="")) > 1:
        cause = f"this looks like a sheet, with one cell to a field, but has {longest[:40]!r}"
        raise PatternError(cause, line.number)
    return "".join([field or " " for field in fields])


def _blank_rows(text: str, drawn: list[Line], width: int) -> tuple[int, int]:
    """Count the rows above and below a drawing that are all blanks, and so look like no line."""
    lines = text.split("\n")
    is_blank_row = {" " * width, "\t" * (width - 1) or " "}.__contains__
    above = takewhile(is_blank_row, reversed(lines[: drawn[0].number - 1]))
    return len(list(above)), len(list(takewhile(is_blank_row, lines[drawn[-1].number :])))


def _declared_size(
    numbers: list[int], height: int, width: int, is_ragged: bool, doubts: list[str]
) -> Bounds:
    """Return the size that a header's numbers give to the rows, or else the rows' own."""
    sizes = [numbers[:2], numbers[1::-1]] if len(numbers) > 1 else []
    # One number gives both sides of a square, if it stands first.
    if numbers[:1] == [height] == [width] or Counter((height, width)) <= Counter(numbers):
        sizes = []
    # Best is the order in which a number is just the rows' count or their width.
    for down, across in sorted(sizes, key=lambda size: size[0] != height and size[1] != width):
        if down >= height and across >= width:
            if across == width and not is_ragged:
                doubts.append(f"the header gives {down} rows, but there are only {height}")
            return Bounds(0, 0, down - 1, across - 1)
    if sizes or (width in numbers and height not in numbers):
        doubts.append(f"the cells are read as {width} wide and {height} high, unlike the header")
    return Bounds(0, 0, height - 1, width - 1)


def _doubts_about_layout(lines: list[Line], rows: list[str]) -> list[str]:
    has_gap = any(lower.number - upper.number > 1 for upper, lower in pairwise(lines))
    if len(lines) > 2 and all(line.blanks_above for line in lines[1:]):
        return ["every other line is empty, and each of those is read as a dead row"]
    is_rectangle = len({len(row) for row in rows if row}) == 1 and " " not in "".join(rows)
    if is_rectangle and len(rows) > 2 and (has_gap or "" in rows):
        return [_SEVERAL]
    if 1 in (len(rows), len(rows[0])) and re.fullmatch("[0-9]{9,}", "".join(rows)):
        return ["this is read as one long line of cells, but could be a whole board"]
    return []


def _some_cells(rows: list[str], meanings: dict[str, str]) -> str:
    """Return a regular expression for half a row, or for a live cell that is part of no word."""
    cells = "".join(rows)
    symbols = [symbol for symbol in meanings if symbol in cells and symbol != " "] or ["1"]
    cell = f"[{re.escape(''.join(symbols))}]"
    enough = max(min(len(rows[0]), 3), len(rows[0]) // 2, 2)
    forms = [rf"(?:{cell}[\s,;|]*+){{{enough}}}", rf"(?<!\S){cell}\s+{cell}(?!\S)", r"^[,;\t]++\S"]
    for symbol in symbols:
        if meanings.get(symbol) == "1" and not symbol.isdigit():
            forms.append(rf"(?<!\w)(?!^#+ ?\w\w|^#$){re.escape(symbol)}{cell}*+(?!\w)")
    return "|".join(forms)
