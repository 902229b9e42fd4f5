"""Read a list of coordinates that has no `#Life` line.

Each line gives one cell as a pair of numbers. Above the pairs there may be a header, which is a few
numbers such as the board's size. There may also be a heading, which names the columns.
Some people put x first and some put the row first, so we need a heading or the user's --pairs.
"""

import re
from collections.abc import Sequence
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Cell
from game_of_life.formats._draft import NO_CELLS, Draft, Options
from game_of_life.formats._limits import whole_number
from game_of_life.formats._lines import Line, header_numbers, is_prose, unclear
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._unnamed import headings
from game_of_life.formats._unnamed.sizes import size_for_pairs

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
_TWO_FIELDS: Final = r"^[^\s,;]+[,;\t][^\s,;]"  # Below a heading, "n/a,n/a" is a faulty pair.
_ALIVE: Final = {"1", "true", "alive", "live", "yes", "y", "on"}
_DEAD: Final = {"0", "false", "dead", "no", "n", "off", ""}

# Each line that gives a cell, with its two numbers. In a table, with all of its values.
_Pairs = dict[Line, Sequence[str]]


def read(lines: list[Line], remarks: list[Line], draft: Draft, options: Options) -> Board | None:
    """Return the board, or None if these lines are not a list of pairs."""
    titles, heading, lines = headings.find_heading(lines, remarks)
    names = headings.values_in(heading) if heading else []
    pairs = _find_pairs(lines, names, options)
    if not pairs:
        return None
    first, last = next(iter(pairs)), next(reversed(pairs))
    x, y = headings.axes_in(names) or _axes_from(options, first)  # The numbers of two columns.
    above = lines[: lines.index(first)]
    below = [line for line in lines[len(above) :] if line not in pairs]
    if heading and len(names) > 2:
        pairs = _live_rows(pairs, heading)
    cells = [(_number(values[y], line), _number(values[x], line)) for line, values in pairs.items()]

    header = list(filter(header_numbers, titles + above))
    if header and header_numbers(header[-1]) == [len(cells)]:
        header.pop()  # It counts the pairs, so each pair is a cell.
    elif not heading:
        # All items of a list in brackets have the same line number. Such a list has no end mark.
        if first.number != last.number and _has_end_mark(cells):
            cells.pop()
        if _starts_with_size(first, cells):
            cells.pop(0)
            # Write the size plainly, because the pair may have brackets.
            size_line = first.with_text(" ".join(pairs[first]))
            header.append(size_line)
            above.append(size_line)
    if size := size_for_pairs(header, cells, is_row_first=y < x):
        draft.set_size(*size)

    draft.set_aside(titles, NO_CELLS, is_above=True)
    some_pair = f"{headings.SOME_PAIR}|{_TWO_FIELDS}" if heading else headings.SOME_PAIR
    draft.set_aside(above, some_pair, is_above=True)
    draft.set_aside(below, some_pair)
    return draft.empty_board().with_strips((row, col, 1) for row, col in cells)


def _axes_from(options: Options, first: Line) -> list[int]:
    """Return the numbers of the columns that hold x and y, for pairs that have no heading."""
    if options.pairs == "rowcol":
        return [1, 0]
    # With --transpose alone, we read x first, and then the whole board is transposed.
    if options.pairs or options.transpose:
        return [0, 1]
    raise PatternError(
        "these pairs could be x and y, or a row and a column; put the line 'x,y' or 'row,col' "
        "above the cells and below any size, or give --pairs xy or --pairs rowcol",
        first.number,
    )


def _find_pairs(lines: list[Line], names: list[str], options: Options) -> _Pairs:
    """Return the pairs. If the lines look more like a grid, return no pairs."""
    pairs, others = _separate_pairs(lines, names)
    found = list(pairs)
    if sum(not is_prose(line.text) for line in others) >= len(found):
        return {}
    if not (names or options.pairs) and _is_narrow_grid(found):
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
        values = headings.values_with_empty_ones(line)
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


def _is_narrow_grid(pairs: list[Line]) -> bool:
    """Say whether the pairs are really rows of 0 and 1, perhaps below their size."""
    has_header = not headings.ZEROS_AND_ONES.fullmatch(pairs[0].text)
    rows = pairs[1:] if has_header else pairs
    if not all(headings.ZEROS_AND_ONES.fullmatch(row.text) for row in rows):
        return False
    # A list gives each cell only once, and has no empty fields.
    has_repeats = len({re.sub("[^01]", "", row.text) for row in rows}) < len(rows)
    if has_repeats or any(row.raw.count("\t") > 1 for row in rows):
        return True
    if has_header:
        return sorted(header_numbers(pairs[0])) == sorted((2, len(rows)))
    advice = f"above it, put the size '{len(rows)} 2' for rows, or 'x,y' or 'row,col' for pairs"
    raise unclear(rows[0], "a row of two cells, or a pair of coordinates", advice)


def _live_rows(rows: _Pairs, heading: Line) -> _Pairs:
    """Return the rows of a table, except those that a column such as `alive` marks as dead."""
    names = headings.values_in(heading)
    state_columns = headings.state_columns(names)
    other_columns = set(range(len(names))) - {*headings.axes_in(names), *state_columns}
    for at in sorted(other_columns):
        if len({_field(values, at) for values in rows.values()}) == 2:
            cause = f"the column {names[at][:30]!r} could say which cells are alive, or be a note"
            raise PatternError(f"{cause}; name it 'alive', or delete it", heading.number)

    live = {}
    for line, values in rows.items():
        states = {_field(values, at) for at in state_columns}
        if states <= _ALIVE:
            live[line] = values
        elif not states <= _DEAD:
            raise unclear(line, "a live cell or a dead one", "write 1 for alive and 0 for dead")
    return live


def _field(values: Sequence[str], at: int) -> str | None:
    """Return one field of a row, or None if the row is too short."""
    return values[at] if at < len(values) else None


def _number(text: str, line: Line) -> int:
    return whole_number(text.partition(".")[0], line.number)


def _has_end_mark(cells: list[Cell]) -> bool:
    """Say whether the last pair only ends the list, as `-1 -1` often does."""
    return cells[-1] in ((0, 0), (-1, -1)) and not _touches(cells[-1], cells[:-1])


def _starts_with_size(line: Line, cells: list[Cell]) -> bool:
    """Say whether the first pair is the board's size, and not a cell."""
    first, *others = cells
    if not others:
        return False
    rows, cols = zip(*others, strict=True)
    last = max(rows), max(cols)
    is_past_all_cells = first[0] > last[0] and first[1] > last[1]
    if _touches(first, others):
        # If the cells start at 0 and fill the board, then its size touches the last of them.
        could_be_size = is_past_all_cells and min(rows) == min(cols) == 0
    elif is_past_all_cells:
        return True
    else:  # The size may have the other order, or the cells may be counted from 1.
        could_be_size = min(first) >= min(last) and max(first) >= max(last)
    if could_be_size:
        advice = "put a line 'x,y' or 'row,col' below it if it is the size, or above it if not"
        raise unclear(line, "the board's size or a cell", advice)
    return False


def _touches(cell: Cell, others: list[Cell]) -> bool:
    return any(abs(row - cell[0]) <= 1 and abs(col - cell[1]) <= 1 for row, col in others)
