"""Read a grid of characters: a .cells file, a drawing that someone typed, or a sheet."""

import re
from collections import Counter
from itertools import takewhile
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Bounds, from_digits
from game_of_life.formats._draft import Draft
from game_of_life.formats._lines import (
    Line,
    all_header_numbers,
    fields_of,
    has_words,
    header_numbers,
)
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
_ROW_WITH_BARS: Final = r"\|?(?:[^|]{1,3}+\|){2,}+[^|]{0,3}"  # Such as "| |X| |".
_EVENLY_SPACED_ONES: Final = r"1( +)(?:1\1)*1"
_TWO_DIGITS: Final = r"\W*\d\W+\d\W*"


def read(text: str, lines: list[Line], draft: Draft, symbols: str) -> Board:
    above, row_lines, below = find_rows([_without_words(line, draft) for line in lines], draft)
    header = list(filter(header_numbers, above))
    numbers = all_header_numbers(header)
    rows = _rows(row_lines, symbols, draft)
    meanings = meanings_of(rows, symbols, draft)

    width = max(map(len, rows))
    is_ragged = min(map(len, rows)) < width
    top = bottom = 0  # The numbers of dead rows above and below.
    if any(" " in row for row in rows):
        top, bottom = _rows_of_spaces(text, row_lines, width)
    empty_lines = sum(line.blanks_above for line in row_lines[1:])  # Each one is a dead row.
    height = top + len(rows) + empty_lines + bottom
    draft.drawn = _declared_size(numbers, height, width, is_ragged, draft)
    # If rows may be short, then empty lines below the header may be rows too.
    if is_ragged and height + row_lines[0].blanks_above <= draft.drawn.height:
        top = max(top, row_lines[0].blanks_above)

    _warn_about_offset(header, draft.drawn, draft)
    if width == 2 and re.fullmatch(_TWO_DIGITS, row_lines[0].text) and rows[0][0] not in symbols:
        draft.warn("this is read as a grid two cells wide, but could be pairs of x and y")
    if height not in numbers:
        _warn_about_layout(text, row_lines, rows, draft)
    keep_margins(above, header, below, _some_cells(rows, meanings), draft)

    strips = []
    row_number = top - row_lines[0].blanks_above  # The loop adds these blank lines again.
    for line, row in zip(row_lines, rows, strict=True):
        row_number += line.blanks_above
        strips.append((row_number, 0, from_digits(digits_of(row, line, meanings))))
        row_number += 1
    return draft.empty_board().with_strips(strips)


def _without_words(line: Line, draft: Draft) -> Line:
    """If a line has a row and also some words, return just the row."""
    match = len(line.text) < 999 and has_words(line.text) and _ROW_AMONG_WORDS.fullmatch(line.text)
    if not match:
        return line
    row = line.with_text(match[1])
    if not header_numbers(row):
        draft.warn_about(line, "is read as a row, without its words")
    return row


def _rows(lines: list[Line], given: str, draft: Draft) -> list[str]:
    """Return the rows, with one character for each cell. `given` is the user's --symbols."""
    characters = set("".join(line.raw for line in lines))
    if separator := _separator(lines, characters):
        rows = [_sheet_row(line, separator) for line in lines]
        # If dead cells are written as 0, then an empty field at the end of a row is not a cell.
        return [row.rstrip() for row in rows] if "0" in characters else rows

    symbols = {character for character in characters if not character.isspace()}
    if symbols == characters or characters <= set(given):
        return [line.raw for line in lines]
    if _are_spaces_separators(lines, symbols):
        return [_without_spaces(line, draft) for line in lines]

    rows = [drawn_row(line) for line in lines]
    if _has_wide_cells(rows):
        draft.warn("each character is read as a cell, but this drawing may use two for each cell")
    return rows


def _separator(lines: list[Line], characters: set[str]) -> str:
    """Return the character that stands between the cells of a sheet, or "" if there is none."""
    if "," in characters:
        return ","
    if ";" in characters:
        return ";"
    # If two symbols have no tab between them, then the tabs are only indentation.
    if "\t" in characters and not any(re.search(r'[^\s"] *[^\s"]', line.raw) for line in lines):
        return "\t"
    # If there is only one other character, then | is a cell.
    if len(characters) > 2 and all(re.fullmatch(_ROW_WITH_BARS, line.text) for line in lines):
        return "|"
    return ""


def _sheet_row(line: Line, separator: str) -> str:
    """Return a row without its separators. An empty field becomes a space, which is dead."""
    text = line.text.strip("|") if separator == "|" else line.raw
    fields = fields_of(text, separator)
    longest = max(fields, key=len, default="")
    if len(longest) > 1:
        cause = f"this looks like a sheet, but {longest[:40]!r} is not one cell"
        raise PatternError(cause, line.number)
    return "".join([field or " " for field in fields])


def _are_spaces_separators(lines: list[Line], symbols: set[str]) -> bool:
    """Say whether the spaces only stand between the cells. If not, they are dead cells."""
    has_dead_symbol = not symbols.isdisjoint(".0-_")
    has_equal_lengths = len({len("".join(line.text.split())) for line in lines}) == 1
    # A table of numbers has no 0 if all of its cells are alive. Then each row is "1 1 1".
    is_all_ones = re.fullmatch(_EVENLY_SPACED_ONES, lines[0].text) and all(
        line.raw.rstrip() == lines[0].raw.rstrip() for line in lines
    )
    signs = [has_dead_symbol, has_equal_lengths, len(symbols) > 1, bool(is_all_ones)]
    return signs.count(True) >= 2  # One sign alone could be chance.


def _without_spaces(line: Line, draft: Draft) -> str:
    words = line.text.split()
    row = "".join(words)
    if 1 < len(words) < len(row):  # Some cells have spaces between them, and some do not.
        if re.search(r"-1|[0-9]\.[0-9]", line.text):
            raise PatternError("found a decimal that is neither 0 nor 1", line.number)
        draft.warn_about(line, "is read without its spaces, and each character is one cell")
    return row


def _has_wide_cells(rows: list[str]) -> bool:
    """Say whether a drawing could use two characters for a cell, as in "####" or "# # "."""
    is_doubled = all(row[::2].rstrip() == row[1::2].rstrip() for row in rows)
    is_spaced = not any(row[1::2].strip() for row in rows)
    is_wide = len(rows) > 1 and max(len(row.rstrip()) for row in rows) > 4
    return is_wide and (is_spaced or (is_doubled and rows[::2] != rows[1::2]))


def _rows_of_spaces(text: str, row_lines: list[Line], width: int) -> tuple[int, int]:
    """Count the rows above and below a drawing that have only spaces. `lines_of` skips those."""
    lines = text.split("\n")
    lines_above, lines_below = lines[: row_lines[0].number - 1], lines[row_lines[-1].number :]
    blank_rows = (" " * width, "\t" * (width - 1) or " ")
    above = takewhile(lambda line: line in blank_rows, reversed(lines_above))
    below = takewhile(lambda line: line in blank_rows, lines_below)
    return len(list(above)), len(list(below))


def _declared_size(
    numbers: list[int], height: int, width: int, is_ragged: bool, draft: Draft
) -> Bounds:
    """Return the size that the header's numbers give. If they give none, return the rows' size."""
    own_size = Bounds(0, 0, height - 1, width - 1)
    is_side_of_square = numbers[:1] == [height] == [width]
    if is_side_of_square or Counter((height, width)) <= Counter(numbers):
        return own_size
    sizes = [numbers[:2], numbers[1::-1]] if len(numbers) > 1 else []
    # The height may come first or second. Prefer an order in which one number matches the rows.
    for down, across in sorted(sizes, key=lambda size: size[0] != height and size[1] != width):
        if down >= height and across >= width:
            if across == width and not is_ragged:
                draft.warn(f"the header gives {down} rows, but there are only {height}")
            return Bounds(0, 0, down - 1, across - 1)
    if sizes or (width in numbers and height not in numbers):
        draft.warn(f"the rows are {width} wide and {height} high, but the header does not agree")
    return own_size


def _warn_about_offset(header: list[Line], size: Bounds, draft: Draft) -> None:
    """Warn about a header's extra numbers. We cannot know what they mean, so they are ignored."""
    for at, line in enumerate(header[1:], start=1):
        numbers = header_numbers(line)
        if at > 2 or (len(numbers) > 1 and not {size.height, size.width} <= set(numbers)):
            draft.warn_about(line, "could be an offset, but the rows are placed at the top left")


def _warn_about_layout(text: str, lines: list[Line], rows: list[str], draft: Draft) -> None:
    """Warn if the arrangement of the rows could have another meaning."""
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
    """Return a regular expression that finds this grid's cells in a line that also has words."""
    cells = "".join(rows)
    symbols = [symbol for symbol in meanings if symbol in cells and symbol != " "] or ["1"]
    cell = f"[{re.escape(''.join(symbols))}]"
    width = len(rows[0])
    enough = max(2, min(width, 3), width // 2)
    forms = [
        rf"(?:{cell}[\s,;|]*+){{{enough}}}",  # About half of a row.
        rf"(?<!\S){cell}\s+{cell}(?!\S)",  # Two cells with a space between them.
        r"^[,;\t]++\S",  # A sheet's row that starts with an empty field.
    ]
    for symbol in symbols:
        if meanings.get(symbol) == "1" and not symbol.isdigit():  # A live cell outside any word.
            forms.append(rf"(?<!\w)(?!^#$){re.escape(symbol)}{cell}*+(?!\w)")
    return "|".join(forms)
