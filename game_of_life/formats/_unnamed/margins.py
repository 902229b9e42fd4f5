"""Separate a grid's rows from its margins, which are the lines above and below the rows.

Most lines are clearly rows. We start from those, and look at the lines below and above them. Each
of those lines is a row too if it looks like the rows. At the end, a size in the header may show
that there are fewer rows.
"""

import re
from collections import Counter
from string import digits
from typing import Final

from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import (
    REMARK,
    Line,
    all_header_numbers,
    header_numbers,
    is_prose,
    is_title,
    symbols_in,
)
from game_of_life.formats._pattern import PatternError

# A line such as "NaN,1,0" has a word, but it also has cells. It is a faulty row, and not a title.
_CELL_IN_A_FIELD: Final = re.compile(r"[,;\t][01]([,;\t]|$)|^[01][,;\t]")
# A drawing has no letters except O and X, and no numbers except 1.
_NOT_IN_A_DRAWING: Final = r"[^\W_OoXx1]|-1"
_ONE_PAIR_OR_NOTHING: Final = r"1+[ ,;\t]+1+[,;]*|[,;\n]*"


class _Appearance:
    """The symbols and the shapes of the rows that we have found so far."""

    def __init__(self, rows: list[Line]) -> None:
        self.symbols = symbols_in("".join(row.text for row in rows))
        self.shapes = set(map(_shape, rows))

    def add(self, row: Line) -> None:
        self.symbols |= symbols_in(row.text)
        self.shapes.add(_shape(row))

    def fits(self, line: Line, allow_ragged: bool) -> bool:
        """Say whether a line looks like the rows. Ragged rows have different lengths."""
        symbols, shape = symbols_in(line.text), _shape(line)
        if symbols <= self.symbols:
            if shape in self.shapes or len(self.symbols) == 1:
                return True
            # If two shapes are equally long, always choose the same one. A set has no fixed order.
            longest = max(self.shapes, key=lambda each: (len(each), each))
            return allow_ragged and (longest.startswith(shape) or shape.startswith(longest))

        # The line has a new symbol. That is possible if the rows so far had only one symbol.
        if shape not in self.shapes or len(self.symbols | symbols) > 2:
            return False
        # A number can be a row only among other digits. A row of one digit must be 0 or 1.
        rows_are_digits = self.symbols <= set("." + digits)
        number_could_be_row = rows_are_digits and (shape != "x" or symbols <= set("01"))
        return number_could_be_row or not header_numbers(line)


def find_rows(lines: list[Line], draft: Draft) -> tuple[list[Line], list[Line], list[Line]]:
    """Return the lines above the rows, the rows, and the lines below them."""
    start, stop, appearance = _lines_that_look_like_rows(lines)
    above = lines[:start]
    numbers = all_header_numbers(above)
    stop = start + _declared_height(numbers, lines[start:stop])
    rows = lines[start:stop]

    if len(rows) not in numbers:
        _warn_if_row_could_be_header(rows, lines, draft)
    if appearance.symbols & set(digits):
        _warn_if_header_could_be_row(above, rows, appearance, draft)
    return above, rows, lines[stop:]


def keep_margins(
    above: list[Line], header: list[Line], below: list[Line], some_cells: str, draft: Draft
) -> None:
    """Give the draft the lines around the cells. We are sure that `header` holds no cells."""
    for line in header:
        draft.add_comment(line.text.strip(',;"'))
    draft.set_aside(sorted(set(above) - set(header)), some_cells, is_above=True)
    draft.set_aside(below, some_cells)


def is_header_above_drawing(lines: list[Line]) -> bool:
    """Say whether the lines are a header of at most five numbers, and then a drawing."""
    lines = [line for line in lines[:20] if not is_prose(line.text) and not REMARK.match(line.text)]
    rows = []
    while lines and not re.search(_NOT_IN_A_DRAWING, lines[-1].text):
        rows.append(lines.pop().text)
    is_drawing = not re.fullmatch(_ONE_PAIR_OR_NOTHING, "\n".join(rows))
    return is_drawing and all(map(header_numbers, lines)) and len(all_header_numbers(lines)) <= 5


def _lines_that_look_like_rows(lines: list[Line]) -> tuple[int, int, _Appearance]:
    """Return where the rows start and stop, and what they look like."""
    clear = [at for at, line in enumerate(lines) if not _is_unclear(line)]
    if not clear:
        clear = [_likeliest_row(lines)]
    start, stop = clear[0], clear[-1] + 1
    appearance = _Appearance([lines[at] for at in clear[:20] + clear[-20:]])

    while stop < len(lines) and appearance.fits(lines[stop], allow_ragged=True):
        appearance.add(lines[stop])
        stop += 1
    while start > 0 and appearance.fits(lines[start - 1], allow_ragged=len(appearance.shapes) > 1):
        size = [stop - start, _width(lines[start])]
        if header_numbers(lines[start - 1]) == size:
            break
        appearance.add(lines[start - 1])
        start -= 1
    return start, stop, appearance


def _is_unclear(line: Line) -> bool:
    """Say whether a line could be something other than a row."""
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


def _declared_height(numbers: list[int], rows: list[Line]) -> int:
    """Return the number of rows. If the header gives the width, it may give the height too."""
    shape, width = _shape(rows[0]), _width(rows[0])
    # This many rows at the top have the same shape.
    regular_rows = next((at for at, row in enumerate(rows) if _shape(row) != shape), len(rows))
    heights = [number for number in numbers if number > 0]
    # Four numbers above ragged rows are probably a size and an offset.
    if width not in heights or (len(numbers) > 3 and regular_rows < len(rows)):
        return len(rows)
    heights.remove(width)
    for height in (len(rows), regular_rows):
        if height in heights:
            return height
    if heights and heights[0] < regular_rows:
        return heights[0]
    return len(rows)


def _warn_if_row_could_be_header(rows: list[Line], lines: list[Line], draft: Draft) -> None:
    """Warn if the first or the last row could also be a number."""
    is_alone_in_text = len(rows) == 1 and not all(map(header_numbers, lines))
    is_drawing = len(symbols_in("".join(row.text for row in rows[:20] + rows[-20:]))) == 1
    for row in sorted({rows[0], rows[-1]}):
        could_be_steps = row is rows[0] and re.fullmatch("1[01]{1,3}", row.text)  # Such as 100.
        with_neighbour = rows[:2] if row is rows[0] else rows[-2:]
        is_unusual = could_be_steps or len(set(map(_shape, with_neighbour))) > 1
        if header_numbers(row) and (is_alone_in_text or (is_unusual and not is_drawing)):
            draft.warn_about(row, "is read as a row, but could be a header")


def _warn_if_header_could_be_row(
    above: list[Line], rows: list[Line], appearance: _Appearance, draft: Draft
) -> None:
    """Warn if a line above rows of digits looks like them, and is not their size."""
    sides = {len(rows), _width(rows[0])}
    for line in above:
        numbers = set(header_numbers(line))
        is_size = numbers <= sides or sides <= numbers
        looks_like_row = _shape(line) in appearance.shapes or symbols_in(line.text) <= set("01")
        if looks_like_row and not is_size:
            draft.warn_about(line, "is read as a header, not as a row of cells")
