"""The formats Life 1.05 and Life 1.06.

Life 1.05 has blocks of `.` and `*`. Life 1.06 has a line `x y` for each live cell. They share one
reader, because the first line of a file often names the wrong version.
"""

import re
from collections.abc import Iterator
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Cell, Strip, from_digits, shifted
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_bytes, whole_number
from game_of_life.formats._lines import Line, comment_lines, is_title, lines_of
from game_of_life.formats._pattern import Pattern, PatternError
from game_of_life.formats._symbols import digits_of, drawn_row
from game_of_life.formats.rulestring import origin

_HASH_AS_CELL: Final = "in Life 1.05 a # starts a comment, so draw live cells with *"
_BLOCK: Final = "#[Pp](?![A-Za-z])"  # `#P x y` starts a block.
# This finds cells in a line of words.
_SOME_CELLS: Final = r"""(?x: [.*]\* | \*\.  # a part of a block
    | [0-9]\s+[-+]?[0-9]                     # or two numbers
    | (?<![^\s:])[.*OoXx]+(\s*[<(]|$)        # or a row at the end of the line, or before a note
    )"""


def read(text: str, draft: Draft) -> Board:
    # We need the rule to make the board, and it may come after the cells. So this first pass reads
    # the tags, and only notes which lines have cells.
    first_row = last_row = 0
    has_dots = False
    for line in lines_of(text, limited=False):
        if line.text.startswith("#"):
            _read_tag(line, draft)
        elif not is_title(line.text, "23456789+-") or (first_row and not line.text[0].isalpha()):
            first_row = first_row or line.number
            last_row = line.number
            has_dots |= "." in line.text
        elif not first_row:
            draft.set_aside([line], _SOME_CELLS, is_above=True)
    board = draft.empty_board()
    if first_row:
        strips = _strips(text, range(first_row, last_row + 1), has_dots, draft)
        return board.with_strips(shifted(strips, origin(board)))
    if not text.lstrip().startswith("#Life"):
        raise PatternError("no pattern was found")
    return board


def _read_tag(line: Line, draft: Draft) -> None:
    if re.match(r"#[Rr](?![a-z]{2})|#U\s+\S+$", line.text):  # XLife writes #U instead of #R.
        draft.set_rule(line.text[2:], line.number)
    elif line.text == "#N":  # In this format, N means the normal rule.
        draft.set_rule("B3/S23", line.number)
    elif re.match(r"#I\s+(:|\S+\s+-?[0-9]|\S+$)", line.text):
        raise PatternError("XLife's #I includes another pattern, and cannot be read", line.number)
    elif re.fullmatch(r"#+\.[#.]*", line.text):
        raise PatternError(_HASH_AS_CELL, line.number)
    elif not re.match(f"#(?i:life)|{_BLOCK}", line.text):
        draft.add_tagged(line.text)


def _strips(text: str, rows: range, has_dots: bool, draft: Draft) -> Iterator[Strip]:
    """Yield the live cells. `rows` has the numbers of the lines from the first cell to the last."""
    row = col = 0
    for line in lines_of(text, limited=False):
        if line.text.startswith("#") or line.number < rows.start:
            if re.match(_BLOCK, line.text):
                row, col = _position(line.text[2:] or "0 0", line.number)
        elif line.number >= rows.stop:
            draft.set_aside([line], rf"{_SOME_CELLS}|^\S+\s+[-+]?[0-9]+$")
        elif line.text[0] in "+-0123456789":
            yield *_position(line.text, line.number), 1
        elif "#" in line.text:
            raise PatternError(_HASH_AS_CELL, line.number)
        else:
            symbols = "".join(line.text.split()) if has_dots else drawn_row(line)
            yield row, col, from_digits(digits_of(symbols, line))
            row += 1


def _position(text: str, line: int) -> Cell:
    numbers = text.split(maxsplit=2)
    if len(numbers) != 2:
        raise PatternError(f"expected two numbers, x and y, but found {text.strip()[:40]!r}", line)
    return whole_number(numbers[1], line), whole_number(numbers[0], line)


def write(pattern: Pattern) -> Iterator[str]:
    """Write Life 1.06."""
    board = pattern.board
    check_bytes(len("0 0\n") * board.population)
    board.check_listable()
    yield "#Life 1.06\n"
    yield from comment_lines(pattern, "#D", "#D")
    for row, col in board:
        yield f"{col} {row}\n"
