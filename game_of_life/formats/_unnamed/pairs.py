"""Read a list of coordinates that has no `#Life` line.

Each line gives one cell as a pair of numbers. Above the pairs there may be a header, which is a few
numbers such as the board's size. There may also be a heading, which names the columns.
"""

import re
from collections.abc import Sequence
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Bounds, Cell
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import whole_number
from game_of_life.formats._lines import Line, all_header_numbers, header_numbers, is_prose
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed import headings
from game_of_life.formats._unnamed.margins import is_header_above_drawing, keep_margins

_NUMBER: Final = re.compile(r'"?([-+]?[0-9]++)(?:\.0+)?"?')
_PAIR: Final = re.compile(
    rf"""[(\[]? \ * {_NUMBER.pattern}    # perhaps a bracket, and then the first number
    [,;\s] \s* ,? \ * {_NUMBER.pattern}  # a separator, and the second number
    [\ )\]]*+ [,;\s]*+                   # perhaps a bracket and a separator""",
    re.VERBOSE,
)
_MAY_STAND_BETWEEN_PAIRS: Final = re.compile(
    r"""\s*(\#\s*\w|//).*  # a remark
    | \#?[,;\s]*           # or an empty row of a sheet
    | -{3,}                # or a line of dashes""",
    re.VERBOSE,
)
_MENTION_OF_ROW_FIRST: Final = re.compile(r"(?i)\b(?:row\W+col(?:umn)?|y\W+x)\b")
_ALIVE: Final = {"1", "true", "alive", "live", "yes", "y", "on"}
_DEAD: Final = {"0", "false", "dead", "no", "n", "off"}

# Each line that gives a cell, with its two numbers. In a table, with all of its values.
_Pairs = dict[Line, Sequence[str]]


def read(
    text: str, lines: list[Line], remarks: list[Line], draft: Draft, transpose: bool
) -> Board | None:
    """Return the board, or None if these lines are not a list of pairs."""
    heading, lines_below_heading = headings.find_heading(lines, remarks)
    names = headings.values_in(heading) if heading else []
    pairs = _find_pairs(lines_below_heading, names)
    if not pairs:
        return None
    first = next(iter(pairs))
    above = lines[: lines.index(first)]
    below = [line for line in lines[len(above) :] if line not in pairs]
    numbers = all_header_numbers(above)

    if heading and len(names) > 2:
        pairs = _live_rows(pairs, heading, draft)
    x, y = headings.axes_in(names) or (0, 1)  # These are the numbers of two columns.
    cells = [(_number(values[y], line), _number(values[x], line)) for line, values in pairs.items()]

    if numbers[-1:] == [len(cells)]:  # The header counts the pairs, so each pair is a cell.
        numbers.pop()
    elif cells:
        if _has_end_mark(first, next(reversed(pairs)), cells, heading, draft):
            cells.pop()
        # The remark "# rows cols" often stands above a size.
        allow_size = not heading or (heading not in above and "rows" in names)
        if _starts_with_size(first, cells, allow_size, draft):
            cells.pop(0)
            above.append(first)
    draft.drawn = _declared_size(above, numbers, cells, is_row_first=y < x)

    if not (heading or transpose):
        _warn_if_row_could_be_first(text[: first.start], above, draft)
    _warn_if_pairs_could_be_rows(cells, draft)
    header = _header_lines(above, [heading, first], draft.drawn)
    keep_margins(above, header, below, headings.SOME_PAIR, draft)
    return draft.empty_board().with_strips((row, col, 1) for row, col in cells)


def _find_pairs(lines: list[Line], names: list[str]) -> _Pairs:
    """Return the pairs. If the lines look more like a grid, return no pairs."""
    pairs, others = _separate_pairs(lines, names)
    found = list(pairs)
    if sum(not is_prose(line.text) for line in others) >= len(found):
        return {}
    if not names and (_is_narrow_grid(found) or is_header_above_drawing(lines)):
        return {}

    between = [line for line in others if found[0].number < line.number < found[-1].number]
    if between:
        # This is allowed only if the first "pair" is really the first line of a header.
        if between[-1].number > found[1].number or len(header_numbers(between[0])) > 1:
            cause = f"this looks like coordinates, but {between[0].raw[:40]!r} gives no x and y"
            raise PatternError(cause, between[0].number)
        del pairs[found[0]]
    return pairs


def _separate_pairs(lines: list[Line], names: list[str]) -> tuple[_Pairs, list[Line]]:
    """Return the pairs, and the other lines that we would not expect in a list of pairs."""
    axes = headings.axes_in(names)

    def values_of_table_row(line: Line) -> Sequence[str]:
        values = headings.values_in(line)
        has_x_and_y = max(axes) < len(values) and all(_NUMBER.fullmatch(values[at]) for at in axes)
        return values if has_x_and_y else ()

    values_of = values_of_table_row if len(names) > 2 else _values_of_pair
    pairs: _Pairs = {}
    others = []
    for line in lines:
        if values := values_of(line):
            pairs[line] = values
            continue
        is_header = not pairs and header_numbers(line)
        if not (is_header or _MAY_STAND_BETWEEN_PAIRS.fullmatch(line.raw)):
            others.append(line)
    return pairs, others


def _values_of_pair(line: Line) -> Sequence[str]:
    match = _PAIR.fullmatch(line.text)
    return match.groups() if match else ()


def _is_narrow_grid(lines: list[Line]) -> bool:
    """Say whether the pairs are really a grid of 0 and 1 that is two cells wide."""
    starts_with_size = sorted(header_numbers(lines[0])) == sorted((2, len(lines) - 1))
    rows = lines[1:] if starts_with_size else lines
    return all(headings.ZEROS_AND_ONES.fullmatch(row.text) for row in rows)


def _live_rows(rows: _Pairs, heading: Line, draft: Draft) -> _Pairs:
    """Return the rows of a table, except those that a column such as `alive` marks as dead."""
    names = headings.values_in(heading)
    state_columns = headings.state_columns(names)
    used_columns = headings.axes_in(names) + state_columns
    live, ignored = {}, set()
    for line, values in rows.items():
        states = {_field(line, values, at) for at in state_columns}
        if states == {""} or states & _DEAD:
            continue
        live[line] = values
        ignored.add(tuple(value for at, value in enumerate(values) if at not in used_columns))
        if not states <= _ALIVE:
            draft.warn_about(line, "is read as a live cell; write 1 for alive and 0 for dead")
    # A column such as `generation` could mean that the table holds several boards.
    if len(ignored) > 1:
        draft.warn_about(heading, "has columns that differ from cell to cell, but are ignored")
    return live


def _field(line: Line, values: Sequence[str], at: int) -> str | None:
    """Return one field of a row. It is "" if it is empty, and None if the row is too short."""
    if at < len(values):
        return values[at]
    fields = headings.values_with_empty_ones(line)
    return "" if at < len(fields) else None


def _number(text: str, line: Line) -> int:
    return whole_number(text.partition(".")[0], line.number)


def _has_end_mark(
    first: Line, last: Line, cells: list[Cell], heading: Line | None, draft: Draft
) -> bool:
    """Say whether the last pair only ends the list, as `-1 -1` often does. Warn if it might."""
    if first.number == last.number:  # All items of a list in brackets have the same line number.
        return False
    is_usual_mark = cells[-1] in ((0, 0), (-1, -1))
    # Below a heading, every pair is a cell, however far it is from the others.
    distance = 1 if heading else _distance(cells[-1], cells[:-1])
    if is_usual_mark and distance > 1:
        draft.warn_about(last, "is read as the end of the list, not as a cell")
        return True
    if is_usual_mark or distance > 2:
        draft.warn_about(last, "is read as a cell, but could mark the end")
    return False


def _starts_with_size(line: Line, cells: list[Cell], allow_size: bool, draft: Draft) -> bool:
    """Say whether the first pair is the board's size, and not a cell. Warn if it might be."""
    first, *others = cells
    rows, cols = zip(*(others or cells), strict=True)
    is_past_all_cells = first[0] > max(0, *rows) and first[1] > max(0, *cols)
    could_be_header = is_past_all_cells
    if allow_size:
        distance = _distance(first, others)
        # If the cells start at 0 and fill the board, then its size touches the last of them.
        if is_past_all_cells and (distance > 1 or min(rows) == min(cols) == 0):
            draft.warn_about(line, "is read as the board's size, not as a cell")
            return True
        last_row, last_col = max(rows), max(cols)
        fits_cells = min(first) >= min(last_row, last_col) and max(first) >= max(last_row, last_col)
        is_far_from_next = _distance(first, others[:1]) > 1
        could_be_header |= distance > 2 or (fits_cells and is_far_from_next)
    if could_be_header:
        draft.warn_about(line, "is read as a cell, but could be a header")
    return False


def _distance(cell: Cell, others: list[Cell]) -> int:
    """Count the straight or diagonal steps to the nearest other cell. It is exact only up to 2."""
    near = (other for other in others if abs(other[0] - cell[0]) < 3)
    return min((max(abs(row - cell[0]), abs(col - cell[1])) for row, col in near), default=3)


def _declared_size(
    above: list[Line], numbers: list[int], cells: list[Cell], is_row_first: bool
) -> Bounds | None:
    """Return the size that the header gives, if all the cells fit in it."""
    # If a line has exactly two numbers, they are probably the size.
    size = next((pair for pair in map(header_numbers, above) if len(pair) == 2), numbers[:2])
    if len(size) != 2:
        return None
    # The size probably has the same order as the pairs, so try that order first.
    likely = size if is_row_first else size[::-1]
    for height, width in (likely, likely[::-1]):
        if all(0 <= row < height and 0 <= col < width for row, col in cells):
            return Bounds(0, 0, height - 1, width - 1)
    return None


def _warn_if_row_could_be_first(text_above: str, above: list[Line], draft: Draft) -> None:
    # Most programs that write a header of numbers put the row first.
    if all_header_numbers(above) or _MENTION_OF_ROW_FIRST.search(text_above):
        draft.warn("each pair is read as x and y; if the row comes first, use --transpose")


def _warn_if_pairs_could_be_rows(cells: list[Cell], draft: Draft) -> None:
    if len(set(cells)) <= 4 < len(cells):  # Two symbols can make only four different pairs.
        draft.warn("these are read as pairs of x and y, but could be rows of two symbols")


def _header_lines(above: list[Line], known: list[Line | None], size: Bounds | None) -> list[Line]:
    """Return the lines that are surely not cells: the known ones, single numbers and the size."""
    sides = {size.height, size.width} if size else None
    header = []
    for line in above:
        numbers = header_numbers(line)
        if line in known or len(numbers) == 1 or set(numbers[:2]) == sides:
            header.append(line)
    return header
