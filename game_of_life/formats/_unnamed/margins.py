"""Separate a grid's rows from its margins, which are the lines above and below the rows.

Most lines are clearly rows. We start from those, and look at the lines below and above them. Each
of those lines is a row too if it looks like the rows. A line that could be either is refused.
"""

import re
from collections import Counter
from itertools import filterfalse, takewhile
from string import digits
from typing import Final

from game_of_life.formats._lines import (
    REMARK,
    Line,
    all_header_numbers,
    header_numbers,
    is_prose,
    is_title,
    is_underlining,
    symbols_in,
    unclear,
)
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed.sizes import gives_size

# A line such as "NaN,1,0" has a word, but it also has cells. It is a faulty row, and not a title.
_CELL_IN_A_FIELD: Final = re.compile(r"[,;\t|][01]([,;\t|]|$)|^[01][,;\t|]")


class _Appearance:
    """The symbols and the shapes of the rows that we have found so far."""

    def __init__(self, rows: list[Line]) -> None:
        self.symbols = symbols_in("".join(row.text for row in rows))
        self.shapes = set(map(_shape, rows))

    def add(self, row: Line) -> None:
        self.symbols |= symbols_in(row.text)
        self.shapes.add(_shape(row))

    def has_shape_of(self, line: Line) -> bool:
        return _shape(line) in self.shapes

    def has_symbols_of(self, line: Line) -> bool:
        return symbols_in(line.text) <= self.symbols

    def fits(self, line: Line) -> bool:
        """Say whether a line next to the rows is one more row."""
        symbols = self.symbols | symbols_in(line.text)
        if len(symbols) == 1:  # The dead cells are blank, so a row may have any shape.
            return True
        if symbols == self.symbols:
            return self.has_shape_of(line) or not _has_other_use(line)
        # The line has a new symbol. That is possible if the rows so far had only one symbol.
        if not self.has_shape_of(line) or len(symbols) > 2:
            return False
        return not header_numbers(line) or symbols <= set("." + digits)

    def could_fit(self, line: Line) -> bool:
        """Say whether a line that we did not take as a row could still be one."""
        if is_prose(line.text) or _is_decoration(line):
            return False
        if header_numbers(line):  # Above 010, the number 210 could be a row with a mistake.
            return self.has_shape_of(line) and {"0"} <= self.symbols <= set(digits)
        return self.has_symbols_of(line) or self.has_shape_of(line) or len(self.shapes) > 1


def find_rows(lines: list[Line]) -> tuple[list[Line], list[Line], list[Line]]:
    """Return the lines above the rows, the rows, and the lines below them."""
    start, stop, appearance = _lines_that_look_like_rows(lines)
    above, rows = lines[:start], lines[start:stop]
    numbers = all_header_numbers(above)

    # If the first rows fill the size that the header gives, then the rest is prose.
    shape, width = _shape(rows[0]), _width(rows[0])
    regular_rows = list(takewhile(lambda row: _shape(row) == shape, rows))
    if len(rows) not in numbers and gives_size(numbers, len(regular_rows), width):
        rows, appearance = regular_rows, _Appearance(regular_rows)
    below = lines[start + len(rows) :]

    if gives_size(numbers, len(rows), width):
        doubtful = list(filter(appearance.could_fit, [*filterfalse(header_numbers, above), *below]))
    else:
        doubtful = list(filter(appearance.could_fit, above + below))
        doubtful += _numbers_or_rows(above, rows, below, appearance)
    if doubtful:
        advice = "delete it if it is not a row, or write all rows in full with . and X"
        raise unclear(doubtful[0], "a row of cells, or a number or note", advice)
    return above, rows, below


def _numbers_or_rows(
    above: list[Line], rows: list[Line], below: list[Line], appearance: _Appearance
) -> list[Line]:
    """Return the lines that could be a number or a row of digits, when no size can tell us."""
    if re.fullmatch("10{1,3}", rows[0].text):  # 100 is a usual count of steps.
        return rows[:1]
    # A last row may always be cut short. A first row may be short only if others may be too.
    are_rows_full = len(appearance.shapes) == 1 and any(row.text.endswith("0") for row in rows)
    numbers = filter(header_numbers, below if are_rows_full else above + below)
    return list(filter(appearance.has_symbols_of, numbers))


def _lines_that_look_like_rows(lines: list[Line]) -> tuple[int, int, _Appearance]:
    """Return where the rows start and stop, and what they look like."""
    clear = [at for at, line in enumerate(lines) if not _may_be_margin(line)]
    if not clear:
        clear = [_likeliest_row(lines)]
    start, stop = clear[0], clear[-1] + 1
    appearance = _Appearance([lines[at] for at in clear[:20] + clear[-20:]])

    while stop < len(lines) and appearance.fits(lines[stop]):
        appearance.add(lines[stop])
        stop += 1
    while start > 0 and appearance.fits(lines[start - 1]):
        size = [stop - start, _width(lines[start])]
        if header_numbers(lines[start - 1]) == size:
            break
        appearance.add(lines[start - 1])
        start -= 1
    return start, stop, appearance


def _may_be_margin(line: Line) -> bool:
    """Say whether a line could be something other than a row."""
    is_text = is_title(line.text) and not _CELL_IN_A_FIELD.search(line.text)
    return is_text or _has_other_use(line)


def _has_other_use(line: Line) -> bool:
    return bool(header_numbers(line)) or _is_decoration(line)


def _is_decoration(line: Line) -> bool:
    """Say whether a line is underlining, a sheet's empty row, or a remark such as `# 0 0`."""
    is_empty = line.text == "#" or not line.text.strip(",;")
    return is_empty or is_underlining(line.text) or bool(REMARK.match(line.text))


def _shape(line: Line) -> str:
    """Put an x for each symbol: `0, 1, 1` has the shape `x,x,x`, and `10 10` has `xx xx`."""
    words = line.text.replace('"', "").split()
    shape = " ".join(words).replace(", ", ",").rstrip(",;")
    return shape.translate(dict.fromkeys(map(ord, symbols_in(line.text)), "x"))


def _width(line: Line) -> int:
    """Count the cells in a row."""
    width = _shape(line).count("x")
    has_only_live_cells = len(symbols_in(line.text)) == 1 and "0" not in line.text
    if has_only_live_cells:  # In a sheet, the dead cells may be empty fields.
        return max(width, len(re.split("[,;\t]", line.raw)))
    return width


def _likeliest_row(lines: list[Line]) -> int:
    """Choose a line when none is clearly a row. Take the last one with the commonest shape."""
    shapes = {at: _shape(line) for at, line in enumerate(lines) if len(symbols_in(line.text)) <= 2}
    counts = Counter(shapes.values())
    if shapes:
        at = max(shapes, key=lambda at: (counts[shapes[at]], at))
        is_like_line_above = shapes.get(at - 1) == shapes[at]
        if is_like_line_above or symbols_in(lines[at].text) <= set("01#"):
            return at
    raise PatternError("no pattern was found: expected RLE, a grid of cells, or coordinates")
