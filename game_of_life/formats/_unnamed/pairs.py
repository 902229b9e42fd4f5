"""A list of coordinates, with no `#Life` line to vouch for it."""

import re
from collections.abc import Iterable
from typing import Final

from game_of_life.engine.geometry import Bounds, Cell
from game_of_life.formats._limits import whole_number
from game_of_life.formats._lines import Line, has_words
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed.reading import Reading, fields_of, header_numbers

_NUMBER: Final = r'"?([-+]?[0-9]++)(?:\.0+)?"?'
_PAIR: Final = re.compile(rf"[(\[]? *{_NUMBER}[,;\s]\s*,? *{_NUMBER}[ )\]]*+[,;\s]*+(?:#.*|//.*)?")
_REMARK: Final = re.compile(r"#\s*\w|//|[#,; ]?[,; ]*$|-{3,}$")
_TWO_CELLS: Final = re.compile(r'"?[01][",;\s]+[01][",;\s]*')
# In a line that is not a remark: two numbers, or one that is a field of a sheet.
_SOME_PAIR: Final = r"(?i)^(?!#[CN]?\s|//).*?(\b\d+\b[^\d.]+\b\d|\d[,;\t]\S|[,;\t]-?\d|\bnan\b)"
_ROW_FIRST: Final = re.compile(r"(?i)\b(?:row\W+col(?:umn)?|y\W+x)\b")
_AXES: Final = ("x y", "col row", "column row", "cols rows", "columns rows", "c r", "j i")
_STATES: Final = ("alive", "isalive", "is_alive", "live", "state", "status", "value")
_DEAD: Final = ("0", "false", "dead")
_DEAD_REMARK: Final = " # is dead"


def read(lines: list[Line], transpose: bool) -> Reading | None:
    """Offer a reading, unless these lines are not a list of pairs."""
    doubts: list[str] = []
    heading = _find_heading(lines)
    if heading is not None and len(_values(lines[heading])) > 2:
        lines = lines[: heading + 1] + _two_columns(lines[heading], lines[heading + 1 :], doubts)
    places = _find_pairs(lines, heading)
    if not places:
        return None
    pairs, above = [lines[at] for at in places], lines[: places[0]]
    is_row_first = _is_row_first(above, heading)
    order = 1 if is_row_first else -1  # Turns a pair into (row, col), and back.
    live = [line for line in pairs if not line.text.endswith(_DEAD_REMARK)]
    cells = [_cell(line, order) for line in live]

    header = [] if heading is None else [heading]
    numbers = [number for line in above for number in header_numbers(line)]
    if numbers[-1:] == [len(cells)]:  # A count vouches for every pair.
        size = numbers[:-1][:2]
    else:
        is_headed = heading is not None and not lines[heading].text.startswith("#")
        _trim_end(cells, live, is_headed, doubts)
        if cells and (first := _trim_size(cells, pairs[0], is_headed, doubts)):
            numbers += first[::order]
            header.append(places[0])
        size = numbers[:2]
    # Two numbers on a line of their own are the likeliest size.
    size = next((own for own in map(header_numbers, above) if len(own) == 2), size)
    if numbers and heading is None and not is_row_first and not transpose:
        doubts.append("each pair is read as x and y; if the row comes first, use --transpose")
    symbols = set("".join(line.text for line in pairs)) - set(",; \t")
    if len(symbols) <= 2 and len(pairs) > 2 and not header:
        doubts.append("these are read as pairs of x and y, but could be rows of two symbols")

    drawn = _size_around(cells, size[::order])
    for at, line in enumerate(above):
        if len(header_numbers(line)) == 1 or (drawn and header_numbers(line)[:2] == size):
            header.append(at)
    strips = [(row, col, 1) for row, col in cells]
    return Reading(strips, drawn, doubts, places, header, _SOME_PAIR)


def axes_in(heading: Iterable[object]) -> list[int]:
    """Return the places of a cell's x and y among a heading's names, if it has both."""
    names = [re.sub("pos|coord|_", "", str(name).lower()) for name in heading]
    for across, down in map(str.split, _AXES):
        if across in names and down in names:
            return [names.index(across), names.index(down)]
    return []


def _is_row_first(above: list[Line], heading: int | None) -> bool:
    if heading is None:
        return any(_ROW_FIRST.search(line.text) for line in above)
    x_place, y_place = axes_in(_values(above[heading]))
    return y_place < x_place


def _find_heading(lines: list[Line]) -> int | None:
    for at, line in enumerate(lines[:20]):
        names = _values(line) if len(line.text) < 999 else []
        # A sentence that mentions x and y has no row of as many values below it.
        below = lines[at + 1 : at + 4]
        if axes_in(names) and any(len(_values(row)) == len(names) for row in below):
            return at
    return None


def _two_columns(heading: Line, lines: list[Line], doubts: list[str]) -> list[Line]:
    """Cut the rows of a table down to their coordinates."""
    names = _values(heading)
    first, second = sorted(axes_in(names))
    states = [at for at, name in enumerate(names) if name in _STATES]
    rows, ignored = [], set()
    for line in lines:
        values = _values(line)
        if len(values) > second and _PAIR.fullmatch(pair := f"{values[first]},{values[second]}"):
            if any(values[at] in _DEAD for at in states if at < len(values)):
                pair += _DEAD_REMARK
            else:
                del values[second], values[first]
                ignored.add(tuple(values))
            line = line._replace(text=pair)
        elif _PAIR.fullmatch(line.text):
            raise _not_a_pair(line)
        rows.append(line)
    # Such a column may tell one board, or one generation, from another.
    if len(ignored) > 1:
        doubts.append(heading.doubt("has columns that differ from cell to cell, but are ignored"))
    return rows


def _values(line: Line) -> list[str]:
    text = line.text.lower().strip("#()[] ").rstrip(",;")
    return fields_of(text, next((mark for mark in ",;\t" if mark in text), " "))


def _find_pairs(lines: list[Line], heading: int | None) -> list[int]:
    """Return the places of the pairs. Among them may stand only remarks and empty rows."""
    places, others = [], []
    for at in range(0 if heading is None else heading + 1, len(lines)):
        line = lines[at]
        if _PAIR.fullmatch(line.text):
            places.append(at)
        elif not _REMARK.match(line.text) and (places or not header_numbers(line)):
            others.append(at)
    pairs = [lines[at] for at in places]
    could_be_rows = [at for at in others if not _is_prose(lines[at].text)]
    if len(could_be_rows) >= len(pairs) or (heading is None and _are_rows(pairs)):
        return []
    strays = [at for at in others if places[0] < at < places[-1]]
    if strays and (strays[-1] > places[1] or len(header_numbers(lines[strays[0]])) > 1):
        raise _not_a_pair(lines[strays[0]])
    return places[1:] if strays else places  # A first pair that stands apart is a header.


def _is_prose(text: str) -> bool:
    return has_words(text) and len(set(text) - set(",; \t")) > 2


def _are_rows(pairs: list[Line]) -> bool:
    """Say whether the pairs are a grid two cells wide, or a drawing in 1 and spaces."""
    has_size = sorted(header_numbers(pairs[0])) == sorted((2, len(pairs) - 1))
    rows = [line.text for line in (pairs[1:] if has_size else pairs)]
    return all(map(_TWO_CELLS.fullmatch, rows)) or not any(row.strip("1 ") for row in rows)


def _not_a_pair(line: Line) -> PatternError:
    cause = f"this looks like a list of coordinates, but {line.raw[:40]!r} gives no x and y"
    return PatternError(cause, line.number)


def _cell(line: Line, order: int) -> Cell:
    row, col = _PAIR.findall(line.text)[0][::order]
    return whole_number(row, line.number), whole_number(col, line.number)


def _trim_end(cells: list[Cell], lines: list[Line], is_headed: bool, doubts: list[str]) -> None:
    """Take off a last pair that only ends the list. A list in brackets needs no such mark."""
    if not lines or lines[0].number == lines[-1].number:
        return
    is_mark = cells[-1] in ((0, 0), (-1, -1))
    distance = 1 if is_headed else _distance(cells[-1], cells[:-1])
    if is_mark and distance > 1:
        doubts.append(lines[-1].doubt("is read as the end of the list, not as a cell"))
        cells.pop()
    elif is_mark or distance > 2:
        doubts.append(lines[-1].doubt("is read as a cell, but could mark the end"))


def _trim_size(cells: list[Cell], line: Line, is_headed: bool, doubts: list[str]) -> Cell | None:
    """Take off a first pair that exceeds all the others and touches none, and return it."""
    first, *others = cells
    bottom = max((row for row, _ in others), default=first[0])
    right = max((col for _, col in others), default=first[1])
    distance = _distance(first, others)
    is_size = first[0] > max(bottom, 0) and first[1] > max(right, 0) and distance > 1
    if is_size and not is_headed:
        doubts.append(line.doubt("is read as the board's size, not as a cell"))
        return cells.pop(0)
    is_largest = min(first) >= min(bottom, right) and max(first) >= max(bottom, right)
    if is_size or (not is_headed and (is_largest or distance > 2)):
        doubts.append(line.doubt("is read as a cell, but could be a header"))
    return None


def _distance(cell: Cell, others: list[Cell]) -> int:
    """Count a king's moves to the nearest of the others. Past 2, the cell can do nothing."""
    near = (other for other in others if abs(other[0] - cell[0]) < 3)
    return min((max(abs(row - cell[0]), abs(col - cell[1])) for row, col in near), default=3)


def _size_around(cells: list[Cell], size: list[int]) -> Bounds | None:
    """Return a header's two numbers as a size, in whichever order holds all the cells."""
    for height, width in (size, size[::-1]) if len(size) == 2 else ():
        if all(0 <= row < height and 0 <= col < width for row, col in cells):
            return Bounds(0, 0, height - 1, width - 1)
    return None
