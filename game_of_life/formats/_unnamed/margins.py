"""Tell a grid's rows from what stands above and below them: titles, sizes and remarks.

Most lines are plainly rows. Working outward from those, a doubtful line is a row for as long as it
looks like them. Then a header's size, if there is one, says where the rows end.
"""

import re
from collections import Counter
from string import digits
from typing import Final

from game_of_life.formats._lines import Line, is_title, is_underlining
from game_of_life.formats._unnamed.reading import header_numbers

_REMARK: Final = re.compile(
    r"#$|#[CcN](\s|$)|//\s*\w|#+\s*+(?![OoXx]{2})(\w\w|[2-9])|# .*[^\WOoXx]{2}"
)
# Words beside a field that is a cell are a mistake in a row, as in "NaN,1,0", and no title.
_SPOILT_SHEET: Final = re.compile(r"^(?!# ).*[,;\t][01]([,;\t]|$)|^[01][,;\t]")


def find_rows(lines: list[Line], doubts: list[str]) -> tuple[range, list[int]]:
    """Return the places of the rows, and of the lines of numbers that are their header."""
    plain = [at for at, line in enumerate(lines) if not _is_doubtful(line)] or _likeliest(lines)
    if not plain:
        return range(0), []
    start, stop = plain[0], plain[-1] + 1
    sample = [lines[at] for at in plain[:20] + plain[-20:]]
    marks, shapes = set[str]().union(*map(_marks, sample)), set(map(_shape, sample))
    while stop < len(lines) and _joins(lines[stop], marks, shapes, may_be_ragged=True):
        stop += 1
    while start and _joins(lines[start - 1], marks, shapes, len(shapes) > 1):
        if header_numbers(lines[start - 1]) == [stop - start, _width(lines[start])]:
            break
        start -= 1

    header = [at for at in range(start) if header_numbers(lines[at])][:6]
    numbers = [number for at in header for number in header_numbers(lines[at])]
    stop = start + _declared_height(numbers, lines[start:stop])
    rows = range(start, stop)
    for at in sorted({start, stop - 1}):
        if len(rows) not in numbers and _is_close_call(lines, at, rows, len(marks)):
            doubts.append(lines[at].doubt("is read as a row, but could be a header or a remark"))

    sides = {len(rows), _width(lines[start])}
    for line in (lines[at] for at in header):
        own = set(header_numbers(line))
        could_be_row = _shape(line) in shapes or _marks(line) <= {"0", "1"}
        if could_be_row and not marks.isdisjoint(digits) and not (own <= sides or sides <= own):
            doubts.append(line.doubt("is read as a header, not as a row of cells"))
    return rows, header


def _is_close_call(lines: list[Line], at: int, rows: range, symbol_count: int) -> bool:
    """Say whether the first or the last row could as well be a number, or an empty remark."""
    line = lines[at]
    if line.text == "#":
        return len(lines) > len(rows)
    if not header_numbers(line):
        return False
    if len(rows) == 1:
        return any(not header_numbers(other) for other in lines)
    beside = lines[at + 1 if at == rows.start else at - 1]
    could_be_steps = at == rows.start and re.fullmatch("1[01]{1,3}", line.text)
    return symbol_count > 1 and bool(could_be_steps or _shape(line) != _shape(beside))


def _is_doubtful(line: Line) -> bool:
    is_prose = is_title(line.text) or _REMARK.match(line.text) or not line.text.strip(",;")
    return bool(header_numbers(line) or (is_prose and not _SPOILT_SHEET.search(line.text)))


def _marks(line: Line) -> set[str]:
    return set(line.text) - set(" \t\xa0,;\"'")


def _shape(line: Line) -> str:
    """Put an x for each symbol: `0, 1, 1` has the shape `x,x,x`, and `10 10` has `xx xx`."""
    words = line.text.replace('"', "").split()
    shape = " ".join(words).replace(", ", ",").rstrip(",;")
    return shape.translate(dict.fromkeys(map(ord, _marks(line)), "x"))


def _width(line: Line) -> int:
    return _shape(line).count("x")


def _likeliest(lines: list[Line]) -> list[int]:
    """With every line in doubt, start from the last that has two symbols and the usual shape."""
    shapes = {at: _shape(line) for at, line in enumerate(lines) if len(_marks(line)) <= 2}
    counts = Counter(shapes.values())
    at = max(shapes, key=lambda at: (counts[shapes[at]], at), default=0)
    if at not in shapes:
        return []
    is_empty_board = len(lines) == 1 and is_underlining(lines[at].text)
    is_row = shapes.get(at - 1) == shapes[at] or _marks(lines[at]) <= {"0", "1"} or is_empty_board
    return [at] if is_row else []


def _joins(line: Line, marks: set[str], shapes: set[str], may_be_ragged: bool) -> bool:
    """Say whether a line looks like the rows so far. If so, add its looks to theirs."""
    own, shape = _marks(line), _shape(line)
    if shape in shapes and len(marks | own) <= 2:
        # A number is no row of a drawing, and a size above a column of 0 is no cell.
        is_digits = marks <= set("." + digits) and (len(shape) > 1 or own <= {"0", "1"})
        fits = own <= marks or is_digits or not header_numbers(line)
    else:
        longest = max(shapes, key=len)
        has_form = longest.startswith(shape) or shape.startswith(longest)
        fits = own <= marks and (len(marks) == 1 or (may_be_ragged and has_form))
    if fits:
        marks.update(own)
        shapes.add(shape)
    return fits


def _declared_height(numbers: list[int], rows: list[Line]) -> int:
    """If one number is the rows' width and another could be their count, return that other."""
    shape, width = _shape(rows[0]), _width(rows[0])
    others = [number for number in numbers if number > 0]
    if width not in others:
        return len(rows)
    others.remove(width)
    alike = next((at for at, row in enumerate(rows) if _shape(row) != shape), len(rows))
    for height in (len(rows), alike):
        if height in others:
            return height
    return others[0] if others and others[0] < alike else len(rows)
