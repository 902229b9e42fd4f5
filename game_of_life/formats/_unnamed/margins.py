"""Tell a grid's rows from the lines above and below them, such as titles and sizes.

Most lines are clearly rows. Working outward from those, an unclear line is a row if it looks like
them. Then the size in the header, if there is one, says where the rows end.
"""

import re
from collections import Counter
from string import digits
from typing import Final

from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import REMARK, Line, header_numbers, is_prose, is_title, symbols_in
from game_of_life.formats._pattern import PatternError

# Words beside a field that is a cell, as in "NaN,1,0", are a mistake in a row and not a title.
_CELL_IN_A_FIELD: Final = re.compile(r"[,;\t][01]([,;\t]|$)|^[01][,;\t]")


class _Appearance:
    """The symbols and the shapes of the rows that have been found so far."""

    def __init__(self, rows: list[Line]) -> None:
        self.symbols = symbols_in("".join(row.text for row in rows))
        self.shapes = {_shape(row) for row in rows}

    def add(self, row: Line) -> None:
        self.symbols |= symbols_in(row.text)
        self.shapes.add(_shape(row))

    def fits(self, line: Line, allow_ragged: bool) -> bool:
        symbols, shape = symbols_in(line.text), _shape(line)
        if symbols <= self.symbols:
            longest = max(self.shapes, key=len)
            has_form = longest.startswith(shape) or shape.startswith(longest)
            return shape in self.shapes or len(self.symbols) == 1 or (allow_ragged and has_form)
        if shape not in self.shapes or len(self.symbols | symbols) > 2:
            return False
        # A number is not a row of a drawing, and a size above a column of 0 is not a cell.
        fits_digits = self.symbols <= set("." + digits) and (shape != "x" or symbols <= set("01"))
        return fits_digits or not header_numbers(line)


def find_rows(lines: list[Line], draft: Draft) -> tuple[list[Line], list[Line], list[Line]]:
    """Return the lines above the rows, the rows, and the lines below them."""
    clear = [at for at, line in enumerate(lines) if not _is_unclear(line)] or _likeliest_row(lines)
    start, stop = clear[0], clear[-1] + 1
    look = _Appearance([lines[at] for at in clear[:20] + clear[-20:]])
    while stop < len(lines) and look.fits(lines[stop], allow_ragged=True):
        look.add(lines[stop])
        stop += 1
    while start > 0 and look.fits(lines[start - 1], allow_ragged=len(look.shapes) > 1):
        if header_numbers(lines[start - 1]) == [stop - start, _width(lines[start])]:
            break
        look.add(lines[start - 1])
        start -= 1

    numbers = [number for line in lines[:start] for number in header_numbers(line)]
    stop = start + _declared_height(numbers, lines[start:stop])
    above, rows = lines[:start], lines[start:stop]
    if len(rows) not in numbers:
        _warn_of_unclear_rows(rows, lines, draft)
    sides, has_digits = {len(rows), _width(rows[0])}, bool(look.symbols & set(digits))
    for line in above:  # Above rows of digits, numbers that are not the size could be a row.
        given = set(header_numbers(line))
        looks_like_row = _shape(line) in look.shapes or symbols_in(line.text) <= set("01")
        if has_digits and looks_like_row and not (given <= sides or sides <= given):
            draft.warn_of(line, "is read as a header, not as a row of cells")
    return above, rows, lines[stop:]


def keep_margins(
    above: list[Line], header: list[Line], below: list[Line], some_cells: str, draft: Draft
) -> None:
    """Keep the lines around the cells. Those of the header are known not to be cells."""
    for line in header:
        draft.add_comment(line.text.strip(',;"'))
    draft.set_aside(sorted(set(above) - set(header)), some_cells, is_above=True)
    draft.set_aside(below, some_cells)


def is_header_above_drawing(lines: list[Line]) -> bool:
    """Say whether the lines are a header of a few numbers, and then rows with no digit but 1."""
    lines = [line for line in lines[:20] if not is_prose(line.text) and not REMARK.match(line.text)]
    rows = []
    while lines and not re.search(r"[^\W_OoXx1]|-1", lines[-1].text):
        rows.append(lines.pop().text)
    header = [header_numbers(line) for line in lines]
    is_drawing = not re.fullmatch(r"1+[ ,;\t]+1+[,;]*|[,;\n]*", "\n".join(rows))  # Not just "1 1".
    return is_drawing and all(header) and sum(map(len, header)) <= 5


def _is_unclear(line: Line) -> bool:
    if header_numbers(line) or line.text == "#" or REMARK.match(line.text):
        return True
    is_text = is_title(line.text) and not _CELL_IN_A_FIELD.search(line.text)
    return is_text or not line.text.strip(",;")


def _shape(line: Line) -> str:
    """Put an x for each symbol: `0, 1, 1` has the shape `x,x,x`, and `10 10` has `xx xx`."""
    words = line.text.replace('"', "").split()
    shape = " ".join(words).replace(", ", ",").rstrip(",;")
    return shape.translate(dict.fromkeys(map(ord, symbols_in(line.text)), "x"))


def _width(line: Line) -> int:
    """Count the cells. In a sheet, an empty field is one too."""
    is_only_live_cells = len(symbols_in(line.text)) == 1 and "0" not in line.text
    fields = len(re.split("[,;\t]", line.raw)) if is_only_live_cells else 0
    return max(_shape(line).count("x"), fields)


def _likeliest_row(lines: list[Line]) -> list[int]:
    """When no line is clearly a row, find the last that has two symbols and the commonest shape."""
    shapes = {at: _shape(line) for at, line in enumerate(lines) if len(symbols_in(line.text)) <= 2}
    counts = Counter(shapes.values())
    if shapes:
        at = max(shapes, key=lambda at: (counts[shapes[at]], at))
        if shapes.get(at - 1) == shapes[at] or symbols_in(lines[at].text) <= set("01#"):
            return [at]
    raise PatternError("no pattern was found: expected RLE, a grid of cells, or coordinates")


def _declared_height(numbers: list[int], rows: list[Line]) -> int:
    """If one number is the rows' width and another could be their count, return that other."""
    shape, width = _shape(rows[0]), _width(rows[0])
    others = [number for number in numbers if number > 0]
    alike = next((at for at, row in enumerate(rows) if _shape(row) != shape), len(rows))
    if width not in others or (len(numbers) > 3 and alike < len(rows)):  # Two may be an offset.
        return len(rows)
    others.remove(width)
    for height in (len(rows), alike):
        if height in others:
            return height
    return others[0] if others and others[0] < alike else len(rows)


def _warn_of_unclear_rows(rows: list[Line], lines: list[Line], draft: Draft) -> None:
    """Warn if the first or the last row could also be a number."""
    is_alone_in_text = len(rows) == 1 and not all(map(header_numbers, lines))
    is_drawing = len(symbols_in("".join(row.text for row in rows[:20] + rows[-20:]))) == 1
    for row in sorted({rows[0], rows[-1]}):
        could_be_steps = row is rows[0] and re.fullmatch("1[01]{1,3}", row.text)
        neighbours = rows[:2] if row is rows[0] else rows[-2:]
        is_odd = could_be_steps or len(set(map(_shape, neighbours))) > 1
        if header_numbers(row) and (is_alone_in_text or (is_odd and not is_drawing)):
            draft.warn_of(row, "is read as a row, but could be a header")
