"""A list of coordinates, with no `#Life` line to vouch for it."""

import re
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import Cell
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import whole_number
from game_of_life.formats._lines import Line, is_prose, marks_of
from game_of_life.formats._margins import is_numbers
from game_of_life.formats._pattern import PatternError
from game_of_life.formats.rulestring import origin

_NUMBER: Final = r'"?([-+]?[0-9]+)(?:\.0+)?"?'
_PAIR: Final = re.compile(rf"{_NUMBER}\s*[,;\s]\s*{_NUMBER}[,;\s]*")
_DOWN, _ACROSS = "(?:rows?|r|y|i)", "(?:columns?|cols?|c|x|j)"
_TITLES: Final = re.compile(
    rf"(?i)\W*(?:(?P<row_first>{_DOWN}\W+{_ACROSS})|{_ACROSS}\W+{_DOWN})\W*"
)
_ROW_FIRST: Final = re.compile(r"(?i)\b(?:row\W+col(?:umn)?|y\W+x)\b")  # Anywhere in a remark.


def read(lines: list[Line], draft: Draft, in_tuples: bool) -> Board | None:
    """Return the board, or None if these lines are not a list of pairs."""
    lines = [line for line in lines if line.text.strip(",; ")]  # A sheet's empty rows.
    span = _find_pairs(lines)
    # With no other symbol, a 1 is a live cell in a drawing.
    if span.start == span.stop or (
        set().union(*map(marks_of, lines[span])) == {"1"} and not in_tuples
    ):
        return None
    titles = [found for line in lines[: span.start] if (found := _TITLES.fullmatch(line.text))]
    numbers = [found.groups() for line in lines[span] if (found := _PAIR.fullmatch(line.text))]
    if not (titles or in_tuples) and _could_be_cells(numbers):
        if all(len(number) == 1 for pair in numbers for number in pair):
            if len(numbers) > 1 and not any(map(is_numbers, lines[: span.start])):
                draft.warn("this is read as a grid two cells wide, but could be pairs of x and y")
            return None
        raise PatternError(
            "these could be coordinates or cells; put 'x y' above coordinates, "
            "or draw cells with O and .",
            lines[span.start].number,
        )

    is_remarked = any(_ROW_FIRST.search(line.text) for line in lines[: span.start])
    order = 1 if (titles[-1]["row_first"] if titles else is_remarked) else -1
    cells: list[Cell] = []
    for line, pair in zip(lines[span], numbers, strict=True):
        row, col = (whole_number(number, line.number) for number in pair[::order])
        cells.append((row, col))
    if _is_size(cells[0], cells[1:]):
        first = lines[span.start]
        draft.warn(f"{first.text!r} is read as the board's size, not as a cell", first.number)
        (height, width), *cells = cells
        draft.drawn = Bounds(0, 0, height - 1, width - 1) if min(map(min, cells)) >= 0 else None
        span = slice(span.start + 1, span.stop)
    if len(cells) > 1 and cells[-1] == (-1, -1) and min(map(min, cells[:-1])) >= 0:
        draft.warn("the last pair, -1 and -1, is read as a cell, but could mark the end")
    draft.add_margins(lines, span)
    board = draft.empty_board()
    top, left = origin(board)
    return board.with_strips((top + row, left + col, 1) for row, col in cells)


def _find_pairs(lines: list[Line]) -> slice:
    """Find the last run of pairs. Around it there may be prose, and above it a few numbers."""
    is_pair = [bool(_PAIR.fullmatch(line.text)) for line in lines]
    if not any(is_pair):
        return slice(0, 0)
    start = stop = len(lines) - is_pair[::-1].index(True)
    while start and is_pair[start - 1]:
        start -= 1
    counts = [
        len(re.findall("[0-9]+", line.text)) if is_numbers(line) else 0 for line in lines[:start]
    ]
    strays = [
        line
        for line in (*lines[:start], *lines[stop:])
        if (is_numbers(line) and line.number > lines[start].number)
        or not (
            is_numbers(line) or is_prose(line) or line.text == "#" or _TITLES.fullmatch(line.text)
        )
    ]
    # A header may give a size, but pairs on both sides of three numbers are a spoilt list.
    if counts.count(2) + counts.count(3) > 1:
        strays.insert(0, lines[start - 1])
    strays += filter(_is_spoilt, [*lines[:start][-1:], *lines[stop : stop + 1]])
    if not strays:
        return slice(start, stop)
    is_binary = not any(re.search("[2-9]", line.text) for line in lines[1:])
    if 2 * sum(is_pair) >= len(lines) and not is_binary:
        raise PatternError(
            f"this looks like a list of coordinates, so two numbers were expected, "
            f"but found {strays[0].text[:40]!r}",
            strays[0].number,
        )
    return slice(0, 0)


def _is_spoilt(line: Line) -> bool:
    """Recognise a pair with one bad number in it, which could pass for a title."""
    fields = [field.strip('" ') for field in re.split("[,;\t]", line.text.rstrip(",;"))]
    is_half_number = len(fields) == 2 and sum(bool(re.fullmatch(_NUMBER, f)) for f in fields) == 1
    return is_half_number or bool(re.search(r"(?i)\b(nan|inf|n/a)\b", line.text))


def _could_be_cells(numbers: list[tuple[str, ...]]) -> bool:
    """Pairs of a 0 or a 1 could; so could groups of equal length, such as `10 11`."""
    lengths = {len(number) for pair in numbers for number in pair}
    return len(lengths) == 1 and not any(number.strip("01") for pair in numbers for number in pair)


def _is_size(first: Cell, others: list[Cell]) -> bool:
    height, width = first
    return (
        min(first) > 0
        and bool(others)
        and all(row < height and col < width for row, col in others)
        and (height - 1, width - 1) not in others
    )
