"""Grids of characters: .cells files, drawings typed by hand, and sheets saved as text."""

import re
from collections import Counter
from itertools import takewhile
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Bounds, from_digits
from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import Line, fields_of, has_words, header_numbers
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._simple_grids import SEVERAL_BOARDS
from game_of_life.formats._symbols import digits_of, drawn_row, meanings_of
from game_of_life.formats._unnamed.margins import find_rows, keep_margins

_ROW_AMONG_WORDS: Final = re.compile(
    r"""(?:\w[^:]*:\ *+(?![0-9]))?        # perhaps a label, such as "Glider:"
    ([-.OoXx*01][-.OoXx*\#01\ ,]{2,}?)    # a row of the usual symbols
    (?:\s+[<(].*)?                        # perhaps a note, which starts with < or (""",
    re.VERBOSE,
)


def read(text: str, lines: list[Line], draft: Draft, symbols: str) -> Board:
    above, drawn, below = find_rows([_without_words(line, draft) for line in lines], draft)
    header = [line for line in above if header_numbers(line)]
    numbers = [number for line in header for number in header_numbers(line)]
    rows = _rows(drawn, symbols, draft)
    meanings = meanings_of(rows, symbols, draft)

    width = max(map(len, rows))
    top, bottom = _blank_rows(text, drawn, width) if any(" " in row for row in rows) else (0, 0)
    height = top + len(drawn) + sum(line.blanks_above for line in drawn[1:]) + bottom
    is_ragged = min(map(len, rows)) < width
    draft.drawn = _declared_size(numbers, height, width, is_ragged, draft)
    if is_ragged and height + drawn[0].blanks_above <= draft.drawn.height:
        top = max(top, drawn[0].blanks_above)  # Where rows may be short, they may also be empty.

    _warn_of_offset(header, draft.drawn, draft)
    if width == 2 and re.fullmatch(r"\W*\d\W+\d\W*", drawn[0].text) and rows[0][0] not in symbols:
        draft.warn("this is read as a grid two cells wide, but could be pairs of x and y")
    if height not in numbers:
        _warn_of_layout(text, drawn, rows, draft)
    keep_margins(above, header, below, _some_cells(rows, meanings), draft)

    strips = []
    for at, (line, row) in enumerate(zip(drawn, rows, strict=True)):
        top += line.blanks_above if at > 0 else 0  # An empty line between rows is a dead row.
        strips.append((top + at, 0, from_digits(digits_of(row, line, meanings))))
    return draft.empty_board().with_strips(strips)


def _without_words(line: Line, draft: Draft) -> Line:
    could_have_both = len(line.text) < 999 and has_words(line.text)
    match = _ROW_AMONG_WORDS.fullmatch(line.text) if could_have_both else None
    if not match:
        return line
    row = line.with_text(match[1])
    if not header_numbers(row):
        draft.warn_of(line, "is read as a row, without its words")
    return row


def _rows(lines: list[Line], given: str, draft: Draft) -> list[str]:
    """Return each row with one character to a cell."""
    characters = set("".join(line.raw for line in lines))
    if separator := _separator(lines, characters):
        rows = [_sheet_row(line, separator) for line in lines]
        # If dead cells are written as 0, then a separator at the end of a line starts no cell.
        return [row.rstrip() for row in rows] if "0" in characters else rows

    symbols = {character for character in characters if not character.isspace()}
    if symbols == characters or characters <= set(given):
        return [line.raw for line in lines]
    if _spaces_only_separate(lines, symbols):
        return [_without_spaces(line, draft) for line in lines]

    rows = [drawn_row(line) for line in lines]
    if _has_wide_cells(rows):
        draft.warn("each character is read as a cell, but this drawing may use two for each")
    return rows


def _separator(lines: list[Line], characters: set[str]) -> str:
    if "," in characters or ";" in characters:
        return "," if "," in characters else ";"
    if "\t" in characters and not any(re.search(r'[^\s"] *[^\s"]', line.raw) for line in lines):
        return "\t"
    has_bars = all(re.fullmatch(r"\|?(?:[^|]{1,3}+\|){2,}+[^|]{0,3}", line.text) for line in lines)
    return "|" if has_bars and len(characters) > 2 else ""  # With one other symbol, | is a cell.


def _sheet_row(line: Line, separator: str) -> str:
    """Between separators, an empty field is dead."""
    fields = fields_of(line.text.strip("|") if separator == "|" else line.raw, separator)
    if len(longest := max(fields, key=len, default="")) > 1:
        cause = f"this looks like a sheet, with one cell to a field, but has {longest[:40]!r}"
        raise PatternError(cause, line.number)
    return "".join([field or " " for field in fields])


def _spaces_only_separate(lines: list[Line], symbols: set[str]) -> bool:
    """Say whether spaces stand between the cells, rather than for dead cells. Two signs decide."""
    has_dead_symbol = not symbols.isdisjoint(".0-_")
    has_equal_rows = len({len("".join(line.text.split())) for line in lines}) == 1
    return [has_dead_symbol, has_equal_rows, len(symbols) > 1].count(True) >= 2


def _without_spaces(line: Line, draft: Draft) -> str:
    words = line.text.split()
    row = "".join(words)
    if 1 < len(words) < len(row):
        if re.search(r"-1|[0-9]\.[0-9]", line.text):
            raise PatternError("found a decimal that is neither 0 nor 1", line.number)
        draft.warn_of(line, "is read without its spaces, a character to a cell")
    return row


def _has_wide_cells(rows: list[str]) -> bool:
    """Say whether a drawing could use two characters for a cell, as in "####" or "# # "."""
    is_doubled = all(row[::2].rstrip() == row[1::2].rstrip() for row in rows)
    is_spaced = not any(row[1::2].strip() for row in rows)
    is_wide = len(rows) > 1 and max(len(row.rstrip()) for row in rows) > 4
    return is_wide and (is_spaced or (is_doubled and rows[::2] != rows[1::2]))


def _blank_rows(text: str, drawn: list[Line], width: int) -> tuple[int, int]:
    """Count the rows above and below a drawing that have only spaces, which `lines_of` skips."""
    lines = text.split("\n")
    blank_rows = (" " * width, "\t" * (width - 1) or " ")
    above = takewhile(lambda line: line in blank_rows, reversed(lines[: drawn[0].number - 1]))
    below = takewhile(lambda line: line in blank_rows, lines[drawn[-1].number :])
    return len(list(above)), len(list(below))


def _declared_size(
    numbers: list[int], height: int, width: int, is_ragged: bool, draft: Draft
) -> Bounds:
    """Return the size that a header's numbers give to the rows, or else the rows' own."""
    own_size = Bounds(0, 0, height - 1, width - 1)
    # One number gives both sides of a square, if it stands first.
    if numbers[:1] == [height] == [width] or Counter((height, width)) <= Counter(numbers):
        return own_size
    sizes = [numbers[:2], numbers[1::-1]] if len(numbers) > 1 else []
    # Prefer the order in which a number is exactly the rows' count or their width.
    for down, across in sorted(sizes, key=lambda size: size[0] != height and size[1] != width):
        if down >= height and across >= width:
            if across == width and not is_ragged:
                draft.warn(f"the header gives {down} rows, but there are only {height}")
            return Bounds(0, 0, down - 1, across - 1)
    if sizes or (width in numbers and height not in numbers):
        draft.warn(f"the cells are read as {width} wide and {height} high, unlike the header")
    return own_size


def _warn_of_offset(header: list[Line], size: Bounds, draft: Draft) -> None:
    """A file does not say what its further numbers mean, so none is used to place the cells."""
    for at, line in enumerate(header[1:], start=1):
        numbers = header_numbers(line)
        if at > 2 or (len(numbers) > 1 and not {size.height, size.width} <= set(numbers)):
            draft.warn_of(line, "could be an offset, but the rows are placed at the top left")


def _warn_of_layout(text: str, lines: list[Line], rows: list[str], draft: Draft) -> None:
    skipped_lines = lines[-1].number - lines[0].number + 1 - len(lines)
    if text.lstrip().startswith("!"):  # In a .cells file, it is usual for a dead row to be empty.
        skipped_lines -= sum(line.blanks_above for line in lines[1:])
    is_rectangle = len({len(row) for row in rows if row}) == 1 and " " not in "".join(rows)
    if len(lines) > 2 and all(line.blanks_above for line in lines[1:]):
        draft.warn("every other line is empty, and each of those is read as a dead row")
    elif is_rectangle and len(rows) > 2 and (skipped_lines > 0 or "" in rows):
        draft.warn(SEVERAL_BOARDS)
    elif 1 in (len(rows), len(rows[0])) and re.fullmatch("[0-9]{9,}", "".join(rows)):
        draft.warn("this is read as one long line of cells, but could be a whole board")
    elif "#" in (lines[0].raw, lines[-1].raw) and re.search(r"(?m)^#.*\w", text):
        draft.warn("a line with only # is read as a row, but could be an empty remark")


def _some_cells(rows: list[str], meanings: dict[str, str]) -> str:
    """Return a regular expression that finds cells like these in a line of words."""
    cells = "".join(rows)
    symbols = [symbol for symbol in meanings if symbol in cells and symbol != " "] or ["1"]
    cell = f"[{re.escape(''.join(symbols))}]"
    half_a_row = max(min(len(rows[0]), 3), len(rows[0]) // 2, 2)
    forms = [
        rf"(?:{cell}[\s,;|]*+){{{half_a_row}}}",
        rf"(?<!\S){cell}\s+{cell}(?!\S)",  # Two cells with a space between them.
        r"^[,;\t]++\S",  # A sheet's row that starts with an empty field.
    ]
    for symbol in symbols:
        if meanings.get(symbol) == "1" and not symbol.isdigit():  # A live cell outside any word.
            forms.append(rf"(?<!\w)(?!^#$){re.escape(symbol)}{cell}*+(?!\w)")
    return "|".join(forms)
