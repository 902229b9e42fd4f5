"""Tell a grid's rows from what stands above and below them: titles, sizes and remarks.

Most lines are plainly rows. The doubtful ones are words, underlining, and one to three numbers.
Working outward from the plain rows, a doubtful line is a row for as long as it looks like them.
"""

import re
from itertools import groupby
from typing import Final, NamedTuple

from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import Line, is_prose, marks_of

_NUMBER: Final = r'"?[-+]?(?:0|[1-9][0-9]{0,6})"?'
_NUMBERS: Final = re.compile(rf"{_NUMBER}(?:(?:\s*[,;\s]|\s*[x\u00d7])\s*{_NUMBER}){{0,2}}[,;\s]*")


class _Shape(NamedTuple):
    form: str  # What stands between the cells.
    width: int


def is_numbers(line: Line) -> bool:
    # With a 0 or a 1 alone beside it, an x is a cell, as in 0x0.
    return bool(_NUMBERS.fullmatch(line.text)) and not re.search(r"\b[01] *x|x *[01]\b", line.text)


def find_rows(lines: list[Line], draft: Draft) -> slice:
    """Return the stretch of lines that are rows. Where that is a close call, warn."""
    has_remarks = any(line.text[0] == "#" and is_prose(line) for line in lines[:9])
    plain = [
        at
        for at, line in enumerate(lines)
        if not (is_numbers(line) or is_prose(line) or (has_remarks and line.text == "#"))
    ]
    plain = plain or _longest_rectangle(lines)
    if not plain:
        return slice(0, 0)
    start, stop = plain[0], plain[-1] + 1
    symbols = set[str]().union(*map(marks_of, lines[start:stop]))
    shapes = set(map(_shape, lines[start:stop]))

    def joins(line: Line, may_be_ragged: bool) -> bool:
        marks, shape = marks_of(line), _shape(line)
        if shape in shapes and len(symbols | marks) <= 2:
            # A size above a column of O is not a dead cell.
            fits = not is_numbers(line) or marks <= symbols | {"0", "1"}
        else:
            has_form = may_be_ragged and shape.form in {each.form for each in shapes}
            fits = marks <= symbols and (len(symbols) == 1 or has_form)
        if fits:
            symbols.update(marks)
            shapes.add(shape)
        return fits

    while stop < len(lines) and joins(lines[stop], may_be_ragged=True):
        stop += 1
    while start and joins(lines[start - 1], len(shapes) > 1 or stop - start == 1):
        start -= 1
    _warn_of_close_calls(lines, start, stop, symbols, draft)
    return slice(start, stop)


def _shape(line: Line) -> _Shape:
    for separator in ",;":
        if separator in line.text:
            fields = [field.strip(" \"'") for field in line.text.split(separator)]
            return _Shape(separator * max(1, *map(len, fields)), len(fields))
    words = line.text.split()
    if len(words) == 1:
        return _Shape("", len(line.text))
    return _Shape(" " * max(map(len, words)), len(words))


def _longest_rectangle(lines: list[Line]) -> list[int]:
    """With every line in doubt, start from the last line of the longest run that look alike."""
    simple = [at for at, line in enumerate(lines) if len(marks_of(line)) <= 2]
    runs = [list(run) for _, run in groupby(simple, key=lambda at: _shape(lines[at]))]
    longest = max(reversed(runs), key=len, default=[])
    return longest[-1:] if len(longest) > 1 or any(is_numbers(lines[at]) for at in longest) else []


def _warn_of_close_calls(
    lines: list[Line], start: int, stop: int, symbols: set[str], draft: Draft
) -> None:
    first, shape = lines[start], _shape(lines[stop - 1])
    sizes = {str(stop - start), str(shape.width)} - {"1"}
    if stop - start > 1 and len(symbols) > 1 and re.fullmatch("1[01]{1,3}", first.text):
        draft.warn(f"{first.text!r} is read as a row of cells, but could be a header", first.number)
    for at in (*range(start), *range(stop, len(lines))):
        line = lines[at]
        if not is_numbers(line):
            continue
        numbers = set(re.findall("[0-9]+", line.text))
        could_be_row = _shape(line) == shape or (
            marks_of(line) <= {"0", "1"} and not symbols.isdisjoint("01")
        )
        if at >= stop or (could_be_row and not (numbers <= sizes or set() < sizes <= numbers)):
            what = "a remark" if at >= stop else "a header"
            draft.warn(f"{line.text!r} is read as {what}, not as a row of cells", line.number)
