"""Grids of characters: .cells files, drawings typed by hand, and sheets saved as text."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Final

from game_of_life.engine import Board, Bounds
from game_of_life.engine.geometry import from_digits
from game_of_life.formats._draft import Draft
from game_of_life.formats._limits import check_bytes
from game_of_life.formats._lines import ALIVE_SYMBOLS, DEAD_SYMBOLS, Line, is_prose
from game_of_life.formats._margins import find_rows
from game_of_life.formats._pattern import Pattern, PatternError

_DASHES: Final = "-_"
# Each symbol's digit. Within a row, a space stands for a cell that was left blank.
_USUAL: Final = dict.fromkeys(ALIVE_SYMBOLS, "1") | dict.fromkeys(DEAD_SYMBOLS + " ", "0")
_USUAL_OR_DASH: Final = _USUAL | dict.fromkeys(_DASHES, "0")


def read(text: str, lines: list[Line], draft: Draft) -> Board:
    span = find_rows(lines, draft)
    if not (drawn := lines[span]):
        raise PatternError("no pattern was found: expected RLE, a grid of cells, or coordinates")
    draft.add_margins(lines, span)
    rows = _rows(drawn, draft)
    meanings = _meanings(rows, draft)
    width = max(map(len, rows))
    above, below = _blank_rows(text, drawn, width) if " " in "".join(rows) else (0, 0)

    strips, index = [], above - drawn[0].blanks_above - 1
    for line, row in zip(drawn, rows, strict=True):
        index += 1 + line.blanks_above  # An empty line between rows is a dead row.
        if is_prose(line) and not set(row) <= meanings.keys():
            cause = f"found {line.text[:40]!r} between rows of cells; a file holds one pattern"
            raise PatternError(cause, line.number)
        strips.append((index, 0, from_digits(digits_of(row, line.number, meanings))))
    gaps = [at for at, line in enumerate(drawn) if line.blanks_above and at]
    if gaps and [*gaps, len(drawn)] == list(range(gaps[0], len(drawn) + 1, gaps[0])):
        if gaps[0] == 1 and len(gaps) > 1:
            draft.warn("every other line is empty, and each of those is read as a dead row")
        elif gaps[0] > 2 and min(map(len, rows)) == width:
            draft.warn("this could be several boards, but is read as one with dead rows between")
    draft.drawn = Bounds(0, 0, index + below, width - 1)
    return draft.empty_board().with_strips(strips)


def digits_of(row: str, line: int, meanings: dict[str, str] = _USUAL) -> str:
    """Turn a row of cell symbols into 0 and 1."""
    if strays := set(row) - meanings.keys():
        raise PatternError(
            f"unexpected {min(strays, key=row.index)!r} in what looks like a grid: a live cell is "
            f"one of {' '.join(ALIVE_SYMBOLS)} and a dead one . or 0, unless the grid is a "
            "rectangle of just two symbols",
            line,
        )
    return row.translate(str.maketrans(meanings))


def drawn_row(line: Line) -> str:
    """Where dead cells have no symbol, a space is one."""
    if "\t" in line.raw.rstrip():
        digits_of("".join(line.text.split()), line.number)  # A stray is the likelier cause.
        raise PatternError("a tab hides how many dead cells it stands for; use dots", line.number)
    return re.sub(r"\s", " ", line.raw)


def _rows(lines: list[Line], draft: Draft) -> list[str]:
    """Decide what the blanks mean, and return each row with one character to a cell."""
    text = "\n".join(line.raw for line in lines)
    separator = next((mark for mark in ",;" if mark in text), "")
    if not separator and "\t" in text and not re.search(r'[^\s"] *[^\s"]', text):
        separator = "\t"
    if not separator and _has_bars(lines):
        return [_sheet_row(line._replace(raw=line.text.strip("|")), "|") for line in lines]
    if separator:
        rows = [_sheet_row(line, separator) for line in lines]
        # Where the dead have a symbol, a separator that ends a line starts no cell.
        return [row.rstrip() for row in rows] if "0" in text else rows

    packed = ["".join(line.text.split()) for line in lines]
    symbols, is_rectangle = set[str]().union(*packed), len(set(map(len, packed))) == 1
    has_dead_symbol = not symbols.isdisjoint(DEAD_SYMBOLS + _DASHES)
    if len(symbols) == 1:
        is_spaced = has_dead_symbol and is_rectangle
    else:
        is_spaced = has_dead_symbol or (len(symbols) == 2 and is_rectangle)
    if is_spaced:
        number = r"(?<!\S)-1(?!\S)" + (r"|0\.[01]|1\.0" if len(symbols) > 2 else "")
        for line in lines:
            if re.search(number, line.text) and (len(symbols) > 2 or " " in line.text):
                raise PatternError("found a decimal number that is neither 0 nor 1", line.number)
        return packed

    rows = [drawn_row(line) for line in lines]
    doubled = (
        all(re.fullmatch(r"(?:(.)\1)*", row.rstrip()) for row in rows) and rows[::2] != rows[1::2]
    )
    spaced = not any(row[1::2].strip() for row in rows) and any(" " in row.strip() for row in rows)
    if (doubled or spaced) and len(rows) > 1 and max(len(row.rstrip()) for row in rows) > 4:
        draft.warn("each character is read as a cell, but this drawing may use two for each")
    return rows


def _has_bars(lines: list[Line]) -> bool:
    """Tell bars between cells from a drawing that has | as one of its two symbols."""
    is_ruled = all(re.fullmatch(r"\|?(?:[^|]{1,3}+\|){2,}+[^|]{0,3}", line.text) for line in lines)
    return is_ruled and len(set[str]().union(*(line.text for line in lines))) > 2


def _sheet_row(line: Line, separator: str) -> str:
    """Between commas, semicolons or tabs, an empty field is dead."""
    fields = [field.strip().strip("\"'").strip() or " " for field in line.raw.split(separator)]
    for field in fields:
        if len(field) > 1:
            cause = f"this looks like a sheet, with one cell to a field, but has {field[:40]!r}"
            raise PatternError(cause, line.number)
    return "".join(fields)


def _meanings(rows: list[str], draft: Draft) -> dict[str, str]:
    """Decide which symbols are alive and which are dead."""
    symbols = sorted(set[str]().union(*rows) - {" "})
    has_blanks = any(" " in row.rstrip() for row in rows)
    if len(symbols) == 2 and len(set(map(len, rows))) == 1:
        known = [_USUAL_OR_DASH.get(symbol) for symbol in symbols]
        if known[0] != known[1]:
            alive = symbols[0] if known[0] == "1" or known[1] == "0" else symbols[1]
        else:
            alive = min(reversed(symbols), key=Counter("".join(rows)).__getitem__)
            other = symbols[symbols[0] == alive]
            draft.warn(f"{alive!r} is read as alive and {other!r} as dead, since it is the rarer")
        return {symbol: "01"[symbol == alive] for symbol in (*symbols, " ")}
    if len(symbols) == 1 and has_blanks and len(rows) > 1:
        (symbol,) = symbols
        if symbol not in _USUAL_OR_DASH:
            return {symbol: "1", " ": "0"}
        if symbol not in ALIVE_SYMBOLS and not any(row.isspace() for row in rows):
            draft.warn(f"{symbol!r} is read as alive, since the other cells are blank")
            return {symbol: "1", " ": "0"}

    meanings = _USUAL_OR_DASH if set(symbols).isdisjoint(DEAD_SYMBOLS) else _USUAL
    # Whoever drew with both O and X may well have meant one of them to be dead.
    for digit, meaning in (("1", "alive"), ("0", "dead")):
        alike = sorted({symbol.upper() for symbol in symbols if meanings.get(symbol) == digit})
        if len(alike) > 1:
            draft.warn(f"{' and '.join(map(repr, alike))} are all read as {meaning}")
    return meanings


def _blank_rows(text: str, drawn: list[Line], width: int) -> tuple[int, int]:
    """Count the rows above and below a drawing that are all blanks, and so look like no line."""
    above = text[: drawn[0].start].split("\n")[-2::-1]
    below = text[drawn[-1].start :].split("\n")[1:]
    is_blank_row = {" " * width, "\t" * (width - 1) or " "}.__contains__
    return len(list(takewhile(is_blank_row, above))), len(list(takewhile(is_blank_row, below)))


def write(pattern: Pattern) -> Iterator[str]:
    if frame := pattern.board.frame:
        check_bytes(frame.height * (frame.width + 1))
    if pattern.name:
        yield f"!Name: {pattern.name}\n"
    for comment in pattern.comments:
        # The space stops a comment from being read back as the name.
        yield f"!{' ' if comment.lower().startswith('name:') else ''}{comment}\n"
    yield (str(pattern.board) or ".").replace("X", "O") + "\n"
