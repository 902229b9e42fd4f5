"""Grids of characters: .cells files, drawings typed by hand, and sheets saved as text."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Strip, from_digits
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_bytes
from game_of_life.formats._lines import (
    ALIVE_SYMBOLS,
    DEAD_SYMBOLS,
    SYMBOLS,
    Line,
    is_title,
    lines_of,
)
from game_of_life.formats._pattern import Pattern, PatternError

_TO_DIGITS: Final = str.maketrans(SYMBOLS, "1" * len(ALIVE_SYMBOLS) + "0" * len(DEAD_SYMBOLS))
# How a spreadsheet or NumPy may spell 0 and 1: "1.0", "0E+00", "1.000e+00", "TRUE".
_NUMBER: Final = r'(?i)(?<![^\s,;"])([01](\.0+(e[-+]?0+)?|e[-+]?0+)|true|false)(?![^\s,;"])'


def read(text: str, draft: Draft) -> Board:
    _, first_row = next(_rows(text), (0, None))
    if first_row is None:
        raise PatternError("no pattern was found")
    _read_prose(text, first_row.number, draft)
    return draft.empty_board().with_strips(_strips(text, draft))


def digits_of(symbols: str, line: int) -> str:
    """Turn a row of cell symbols into 0 and 1."""
    if stray := re.search(f"[^{SYMBOLS}]", symbols):
        raise PatternError(
            f"unexpected {stray[0]!r}: a live cell is one of {' '.join(ALIVE_SYMBOLS)} "
            "and a dead cell is . or 0",
            line,
        )
    return symbols.translate(_TO_DIGITS)


def _is_heading(line: Line) -> bool:
    return bool(re.match(r"#[CcN](\s|$)|#O\s+[^\s#.]{2}", line.text)) or is_title(line)


def _rows(text: str) -> Iterator[tuple[int, Line]]:
    """Yield each row with its index. An empty line between rows is a dead row."""
    index = None
    for line in lines_of(text):
        if index is not None:
            index += line.blanks_above
        if line.text.startswith(("!", '"!')):
            continue
        if re.search("[0Ee]", line.text):
            raw = re.sub(_NUMBER, lambda word: "1" if word[0][0] in "1Tt" else "0", line.raw)
            line = line._replace(raw=raw, text=raw.strip())
        if index is not None or not _is_heading(line):
            index = index or 0
            yield index, line
            index += 1


def _read_prose(text: str, first_row: int, draft: Draft) -> None:
    for line in lines_of(text):
        if line.text.lower().startswith("!name:"):
            draft.add_name(line.text[len("!name:") :])
        elif line.text.startswith("!"):
            draft.add_comment(line.text[1:])
        elif line.number < first_row and line.text.startswith("#"):
            draft.add_tagged(line.text)
        elif line.number < first_row:
            draft.add_name(line.text.strip(',;"'))


def _strips(text: str, draft: Draft) -> Iterator[Strip]:
    symbols_in, used = _choose_style(text), set[str]()
    for row, line in _rows(text):
        used.update(line.text.upper())
        yield row, 0, from_digits(digits_of(symbols_in(line), line.number))
    # Whoever drew with both O and X may well have meant one of them to be dead.
    for symbols, meaning in ((ALIVE_SYMBOLS, "alive"), (DEAD_SYMBOLS, "dead")):
        if len(alike := sorted(used & set(symbols))) > 1:
            draft.warnings.append(f"{' and '.join(map(repr, alike))} are all read as {meaning}")


def _choose_style(text: str) -> Callable[[Line], str]:
    """Decide, from all the rows, what the blanks in them mean."""
    has_dead_symbol = has_tab = False
    could_be_sheet = True
    for _, line in _rows(text):
        for separator in ",;":
            if separator in line.text:
                return lambda row: _sheet_row(row, separator)
        has_dead_symbol = has_dead_symbol or any(symbol in line.text for symbol in DEAD_SYMBOLS)
        has_tab = has_tab or "\t" in line.raw
        could_be_sheet = could_be_sheet and not re.search(r'[^\s"] *[^\s"]', line.text)
    if has_tab and could_be_sheet:
        return partial(_sheet_row, separator="\t")
    return _spaced_row if has_dead_symbol else drawn_row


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
    if re.search(r"0\.[01]|1\.0", line.text):
        raise PatternError("found a decimal number that is neither 0 nor 1", line.number)
    return "".join(line.text.split())


def drawn_row(line: Line) -> str:
    """Where dead cells have no symbol, a space is one."""
    row = line.raw.rstrip()
    if "\t" in row:
        digits_of("".join(row.split()), line.number)  # A stray character is the likelier cause.
        raise PatternError("a tab hides how many dead cells it stands for; use dots", line.number)
    return re.sub(r"\s", ".", row)


def write(pattern: Pattern) -> Iterator[str]:
    if frame := pattern.board.frame:
        check_bytes(frame.height * (frame.width + 1))
    if pattern.name:
        yield f"!Name: {pattern.name}\n"
    for comment in pattern.comments:
        # The space stops a comment from being read back as the name.
        yield f"!{' ' if comment.lower().startswith('name:') else ''}{comment}\n"
    yield (str(pattern.board) or ".").replace("X", "O") + "\n"
