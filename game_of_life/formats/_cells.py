"""Grids of characters: .cells files, drawings typed by hand, and sheets saved as text."""

import re
from collections.abc import Callable, Iterator
from itertools import dropwhile
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine._geometry import Strip, from_digits
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_bytes
from game_of_life.formats._lines import Line, is_decoration, is_title, lines_of
from game_of_life.formats._pattern import Pattern, PatternError

__all__ = ["SYMBOLS", "digits_of", "read", "write"]

_ALIVE: Final = "OoXx*#1"
_DEAD: Final = ".0"
SYMBOLS: Final = _ALIVE + _DEAD
_TO_DIGITS: Final = str.maketrans(SYMBOLS, "1" * len(_ALIVE) + "0" * len(_DEAD))


def read(text: str, draft: Draft) -> Board:
    _read_prose(text, draft)
    if not any(_rows(text)):
        raise PatternError("no pattern was found")
    return draft.empty_board()._with_strips(_strips(text))


def digits_of(symbols: str, line: int) -> str:
    """Turn a row of cell symbols into 0 and 1."""
    if stray := re.search(f"[^{SYMBOLS}]", symbols):
        raise PatternError(
            f"unexpected {stray[0]!r}: a live cell is one of {' '.join(_ALIVE)} "
            "and a dead cell is . or 0",
            line,
        )
    return symbols.translate(_TO_DIGITS)


def _is_aside(line: Line) -> bool:
    return line.text.startswith(("!", '"!')) or is_decoration(line.text)


def _is_heading(line: Line) -> bool:
    is_tagged = re.match(r"#[CcN](\s|$)|#O\s+[^\s#.]{2}", line.text)
    return not line.text or bool(is_tagged) or is_title(line.text, SYMBOLS)


def _rows(text: str) -> Iterator[Line]:
    """Yield the lines from the first row on, the empty ones too."""
    return dropwhile(_is_heading, (line for line in lines_of(text) if not _is_aside(line)))


def _read_prose(text: str, draft: Draft) -> None:
    above_rows = True
    for line in lines_of(text):
        if line.text.lower().startswith("!name:"):
            draft.add_name(line.text[len("!name:") :])
        elif line.text.startswith("!"):
            draft.add_comment(line.text[1:])
            if re.match(r"(?i)!\s*rule\s*[:=]\s*(?!\s|b3/s23$|23/3$|life$)", line.text):
                draft.warnings.append(f"line {line.number} is a comment, so its rule is not used")
        elif above_rows and line.text and not _is_aside(line):
            above_rows = _is_heading(line)
            if above_rows and line.text.startswith("#"):
                draft.add_tagged(line.text)
            elif above_rows:
                draft.add_name(line.text.strip(',;"'))


def _strips(text: str) -> Iterator[Strip]:
    symbols_in = _choose_style(text)
    for row, line in enumerate(_rows(text)):
        yield row, 0, from_digits(digits_of(symbols_in(line), line.number))


def _choose_style(text: str) -> Callable[[Line], str]:
    """Decide, from all the rows, what the blanks in them mean."""
    has_dead_symbol = has_tab = False
    could_be_sheet = True
    for line in _rows(text):
        for separator in ",;":
            if separator in line.text:
                return lambda row: _sheet_row(row, separator)
        has_dead_symbol = has_dead_symbol or any(symbol in line.text for symbol in _DEAD)
        has_tab = has_tab or "\t" in line.raw
        could_be_sheet = could_be_sheet and not re.search(r'[^\s"] *[^\s"]', line.text)
    if has_tab and could_be_sheet:
        return lambda row: _sheet_row(row, "\t")
    return _spaced_row if has_dead_symbol else _drawn_row


def _sheet_row(line: Line, separator: str) -> str:
    """Between commas, semicolons or tabs, an empty field is dead."""
    fields = [field.strip().strip("\"'").strip() or "." for field in line.raw.split(separator)]
    for field in fields:
        if len(field) > 1:
            raise PatternError(
                f"expected one cell in a field, but found {field[:40]!r}", line.number
            )
    return "".join(fields)


def _spaced_row(line: Line) -> str:
    """Where dead cells have a symbol, blanks mean nothing."""
    if decimal := re.search(r"[01]\.0", line.text):
        raise PatternError(f"found {decimal[0]!r}: write cells as 0 and 1", line.number)
    return "".join(line.text.split())


def _drawn_row(line: Line) -> str:
    """Where dead cells have no symbol, a space is one."""
    row = line.raw.rstrip()
    if "\t" in row:
        raise PatternError("a tab hides how many dead cells it stands for; use dots", line.number)
    return re.sub(r"\s", ".", row)


def write(pattern: Pattern) -> Iterator[str]:
    if frame := pattern.board._frame():
        check_bytes(frame.height * (frame.width + 1))
    if pattern.name:
        yield f"!Name: {pattern.name}\n"
    for comment in pattern.comments:
        # The space stops a comment from being read back as the name.
        yield f"!{' ' if comment.lower().startswith('name:') else ''}{comment}\n"
    for row in pattern.board._picture() or ["0"]:
        yield row.replace("0", ".").replace("1", "O") + "\n"
