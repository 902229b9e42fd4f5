"""A list of coordinates that has no `#Life` line to say what it is."""

import re
from collections.abc import Iterable, Sequence
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Bounds, Cell
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import whole_number
from game_of_life.formats._lines import Line, fields_of, header_numbers, is_prose
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed.margins import is_header_above_drawing, keep_margins

_NUMBER: Final = r'"?([-+]?[0-9]++)(?:\.0+)?"?'
_PAIR: Final = re.compile(rf"[(\[]? *{_NUMBER}[,;\s]\s*,? *{_NUMBER}[ )\]]*+[,;\s]*+")
_MAY_STAND_BETWEEN: Final = re.compile(r"\s*(#\s*\w|//).*|#?[,;\s]*|-{3,}")
_ZEROS_AND_ONES: Final = re.compile(r'"?[01](?:[",;\s]+[01])++[",;\s]*')
# Two numbers, or one that is a field of a sheet.
_SOME_PAIR: Final = r"(?i)\b\d+\b[^\d.]+\b\d|\d[,;\t]\S|[,;\t]-?\d|\bnan\b"
_ROW_FIRST: Final = re.compile(r"(?i)\b(?:row\W+col(?:umn)?|y\W+x)\b")
_AXES: Final = ("x y", "col row", "column row", "c r", "j i")
_STATE_COLUMNS: Final = ("alive", "isalive", "live", "state", "status", "value")
_ALIVE: Final = {"1", "true", "alive", "live", "yes", "y", "on"}
_DEAD: Final = {"0", "false", "dead", "no", "n", "off"}

# The lines that give a cell, each with its two numbers or with all its fields.
_Pairs = dict[Line, Sequence[str]]


def read(text: str, lines: list[Line], draft: Draft, transpose: bool) -> Board | None:
    """Return the board, or None if these lines are not a list of pairs."""
    heading = _find_heading(lines)
    names = _values(heading) if heading else []
    pairs = _find_pairs(lines[lines.index(heading) + 1 :] if heading else lines, names)
    if not pairs:
        return None
    first = next(iter(pairs))
    above = lines[: lines.index(first)]
    below = [line for line in lines[len(above) :] if line not in pairs]
    numbers = [number for line in above for number in header_numbers(line)]

    if heading and len(names) > 2:
        pairs = _live_rows(pairs, heading, draft)
    x, y = axes_in(names) or (0, 1)  # The columns that hold them.
    cells = [(_number(values[y], line), _number(values[x], line)) for line, values in pairs.items()]

    if numbers[-1:] == [len(cells)]:  # The header counts the pairs, so each one is a cell.
        numbers.pop()
    elif cells:
        last = next(reversed(pairs))
        # A list in brackets, whose items share a line number, needs no mark at its end.
        if first.number < last.number and _is_end_mark(last, cells, heading, draft):
            cells.pop()
        if _is_size(first, cells, heading, draft):
            cells.pop(0)
            above.append(first)
    draft.drawn = _declared_size(above, numbers, cells, is_row_first=y < x)

    could_be_row_first = any(map(header_numbers, above)) or _ROW_FIRST.search(text, 0, first.start)
    if could_be_row_first and not heading and not transpose:
        draft.warn("each pair is read as x and y; if the row comes first, use --transpose")
    if len(cells) > 4 and len(set(cells)) <= 4:  # Two symbols make only four different pairs.
        draft.warn("these are read as pairs of x and y, but could be rows of two symbols")
    header = [line for line in above if line in (heading, first) or _is_no_cell(line, draft.drawn)]
    keep_margins(above, header, below, _SOME_PAIR, draft)
    return draft.empty_board().with_strips((row, col, 1) for row, col in cells)


def axes_in(heading: Iterable[object]) -> list[int]:
    """Return the columns of x and y among a heading's names, if it has both."""
    names = [re.sub("pos|coord|_", "", str(name).lower()) for name in heading]
    if len(names) == 2:  # Among more names, "rows" and "cols" are a size.
        names = [name.removesuffix("s") for name in names]
    for across, down in map(str.split, _AXES):
        if across in names and down in names:
            return [names.index(across), names.index(down)]
    return []


def _find_heading(lines: list[Line]) -> Line | None:
    for at, line in enumerate(lines[:20]):
        names = _values(line) if len(line.text) < 999 else []
        if axes_in(names) and not any(map(str.isdigit, names)):
            # A sentence that mentions x and y has no row with as many values below it, or it
            # has a grid: with only 0 and 1, a table can name no more than four cells.
            rows = [row for row in lines[at + 1 : at + 9] if len(_values(row)) == len(names)]
            if rows and sum(bool(_ZEROS_AND_ONES.fullmatch(row.text)) for row in rows) <= 4:
                return line
    return None


def _values(line: Line) -> list[str]:
    text = line.text.lower().strip("()[] ").rstrip(",;")
    return fields_of(text, next((mark for mark in ",;\t" if mark in text), " "))


def _find_pairs(lines: list[Line], names: list[str]) -> _Pairs:
    """Return the pairs, or none if the lines are more like a grid."""
    pairs: _Pairs = {}
    others, axes, is_table = [], axes_in(names), len(names) > 2
    for line in lines:
        values = _values(line) if is_table else []
        if is_table and all(at < len(values) and re.fullmatch(_NUMBER, values[at]) for at in axes):
            pairs[line] = values
        elif not is_table and (match := _PAIR.fullmatch(line.text)):
            pairs[line] = match.groups()
        elif not _MAY_STAND_BETWEEN.fullmatch(line.raw) and (pairs or not header_numbers(line)):
            others.append(line)

    found = list(pairs)
    if sum(not is_prose(line.text) for line in others) >= len(found):
        return {}
    if not names and (_is_narrow_grid(found) or is_header_above_drawing(lines)):
        return {}
    between = [line for line in others if found[0].number < line.number < found[-1].number]
    if between and (between[-1].number > found[1].number or len(header_numbers(between[0])) > 1):
        cause = f"this looks like coordinates, but {between[0].raw[:40]!r} gives no x and y"
        raise PatternError(cause, between[0].number)
    if between:  # A first pair that stands apart from the rest is part of the header.
        del pairs[found[0]]
    return pairs


def _is_narrow_grid(lines: list[Line]) -> bool:
    """Say whether the pairs are rows of 0 and 1 that are two cells wide, perhaps below a size."""
    has_size = sorted(header_numbers(lines[0])) == sorted((2, len(lines) - 1))
    return all(_ZEROS_AND_ONES.fullmatch(row.text) for row in (lines[1:] if has_size else lines))


def _live_rows(rows: _Pairs, heading: Line, draft: Draft) -> _Pairs:
    """Leave out the rows of a table that a column such as `alive` says are dead."""
    names = _values(heading)
    states = [at for at, name in enumerate(names) if re.sub("[^a-z]", "", name) in _STATE_COLUMNS]
    used_columns = axes_in(names) + states
    live, ignored = {}, set()
    for line, values in rows.items():
        words = {values[at] if at < len(values) else "" for at in states}
        if words.isdisjoint(_DEAD):
            live[line] = values
            ignored.add(tuple(value for at, value in enumerate(values) if at not in used_columns))
            if not words <= _ALIVE:
                draft.warn_of(line, "is read as a live cell; write 1 for alive and 0 for dead")
    if len(ignored) > 1:  # Such a column may tell one board, or one generation, from another.
        draft.warn_of(heading, "has columns that differ from cell to cell, but are ignored")
    return live


def _number(text: str, line: Line) -> int:
    return whole_number(text.partition(".")[0], line.number)


def _is_end_mark(line: Line, cells: list[Cell], heading: Line | None, draft: Draft) -> bool:
    """Say whether the last pair is not a cell, but a mark such as `-1 -1`. Warn if it could be."""
    is_usual_mark = cells[-1] in ((0, 0), (-1, -1))
    distance = 1 if heading else _distance(cells[-1], cells[:-1])
    if is_usual_mark and distance > 1:
        draft.warn_of(line, "is read as the end of the list, not as a cell")
        return True
    if is_usual_mark or distance > 2:
        draft.warn_of(line, "is read as a cell, but could mark the end")
    return False


def _is_size(line: Line, cells: list[Cell], heading: Line | None, draft: Draft) -> bool:
    """Say whether the first pair is not a cell, but the board's size. Warn if it could be."""
    first, *others = cells
    rows, cols = [row for row, _ in others or cells], [col for _, col in others or cells]
    distance = 1 if heading else _distance(first, others)
    exceeds_all = first[0] > max(0, *rows) and first[1] > max(0, *cols)
    # A size that fits the cells exactly, from 0 on, may touch one of them at a corner.
    if exceeds_all and not heading and (distance > 1 or min(rows) == min(cols) == 0):
        draft.warn_of(line, "is read as the board's size, not as a cell")
        return True
    holds_all = min(first) >= min(max(rows), max(cols)) and max(first) >= max(*rows, *cols)
    is_far_from_next = not heading and _distance(first, others[:1]) > 1
    if exceeds_all or distance > 2 or (holds_all and is_far_from_next):
        draft.warn_of(line, "is read as a cell, but could be a header")
    return False


def _distance(cell: Cell, others: list[Cell]) -> int:
    """Count the steps, straight or diagonal, to the nearest of the others. All past 2 are alike."""
    near = (other for other in others if abs(other[0] - cell[0]) < 3)
    return min((max(abs(row - cell[0]), abs(col - cell[1])) for row, col in near), default=3)


def _declared_size(
    above: list[Line], numbers: list[int], cells: list[Cell], is_row_first: bool
) -> Bounds | None:
    """Return two of the header's numbers as a size, in whichever order holds all the cells."""
    # Two numbers on a line of their own are the likeliest size.
    size = next((own for own in map(header_numbers, above) if len(own) == 2), numbers[:2])
    if len(size) == 2:
        for height, width in (size, size[::-1]) if is_row_first else (size[::-1], size):
            if all(0 <= row < height and 0 <= col < width for row, col in cells):
                return Bounds(0, 0, height - 1, width - 1)
    return None


def _is_no_cell(line: Line, size: Bounds | None) -> bool:
    """Say whether a line above the pairs is a single number, or the size."""
    numbers = header_numbers(line)
    return len(numbers) == 1 or bool(size and set(numbers[:2]) == {size.height, size.width})
