"""Read a grid of characters: a .cells file, a drawing that someone typed, or a sheet."""

import re
from collections import Counter
from itertools import filterfalse, pairwise, takewhile
from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.geometry import Bounds, from_digits
from game_of_life.formats._draft import NO_CELLS, Draft
from game_of_life.formats._lines import (
    Line,
    all_header_numbers,
    fields_of,
    has_words,
    header_numbers,
    unclear,
)
from game_of_life.formats._pattern import PatternError
from game_of_life.formats._symbols import digits_of, drawn_row, meanings_of
from game_of_life.formats._unnamed.margins import find_rows
from game_of_life.formats._unnamed.sizes import gives_size, size_for_rows

_ROW_WITH_BARS: Final = re.compile(
    r"""(?! \|[^|]{2,}\|$ )                       # bars only at the two ends are not separators
    (?: \ *+"?[^|]?"?\ *+ \| )++ \ *+"?[^|]?"?\ *  # such as "|X||" or "| |X| |" """,
    re.VERBOSE,
)
_EVENLY_SPACED_ONES: Final = r"1( +)(?:1\1)*1"
_BLANK_ROW_WITH_TABS: Final = r"(?m)^ *\t[ \t]*$"
_COMMENT_RULER_OR_FENCE: Final = r"(?m)^ *(!|=+ *$|~~~ *$)"


def read(text: str, lines: list[Line], draft: Draft, symbols: str) -> Board:
    above, row_lines, below = find_rows(lines)
    texts = [line.raw for line in row_lines]
    characters = set("".join(texts))
    separator = _separator(texts, characters)
    if separator:
        rows = _rows_of_sheet(row_lines, separator)
    elif characters <= set(symbols) or not any(map(str.isspace, characters)):
        rows = texts
    else:
        rows = _rows_with_spaces(row_lines, set(filterfalse(str.isspace, characters)))
    meanings = meanings_of(dict(zip(row_lines, rows, strict=True)), symbols)
    digits = [digits_of(row, line, meanings) for line, row in zip(row_lines, rows, strict=True)]
    _check_skipped_lines(text, characters)

    header = list(filter(header_numbers, above))
    numbers = all_header_numbers(header)
    places, height = _places(text, row_lines, rows, separator, numbers)
    width = max(map(len, rows))
    draft.drawn = Bounds(0, 0, height - 1, width - 1)
    # Blanks at the end of a row are cells only if the header counts them.
    other_numbers = Counter(numbers) - Counter([height])
    if width not in other_numbers and not gives_size(numbers, height, width):
        width = max(map(len, map(str.rstrip, rows)))

    some_cells = NO_CELLS  # If the rows fill the header's size, a line with words is only prose.
    if not gives_size(numbers, height, width):
        _check_lone_lines(text, row_lines, rows)
        _check_gaps(text, row_lines, rows, separator)
        some_cells = _some_cells(rows, characters.intersection(meanings))
    draft.set_aside(above, some_cells, is_above=True)
    draft.set_aside(below, some_cells)
    if size := size_for_rows(header, height, width):
        draft.set_size(*size)
    strips = ((place, 0, from_digits(row)) for place, row in zip(places, digits, strict=True))
    return draft.empty_board().with_strips(strips)


def _separator(texts: list[str], characters: set[str]) -> str:
    """Return the character that stands between the cells of a sheet, or "" if there is none."""
    if "," in characters:
        return ","
    if ";" in characters:
        return ";"
    # If two symbols have no tab between them, then the tabs are only indentation.
    if "\t" in characters and not re.search(r'[^\s"] *[^\s"]', "\n".join(texts)):
        return "\t"
    is_bar_a_live_cell = characters <= set("|.-_")
    if not is_bar_a_live_cell and all(map(_ROW_WITH_BARS.fullmatch, texts)):
        return "|"
    return ""


def _rows_of_sheet(lines: list[Line], separator: str) -> list[str]:
    """Return the rows without their separators. An empty field becomes a space, which is dead."""
    has_frame = all(re.fullmatch(r"(\|[^|]+)++\|", line.text) for line in lines)
    rows = []
    for line in lines:
        fields = fields_of(line.text[1:-1] if has_frame else line.raw, separator)
        longest = max(fields, key=len, default="")
        if len(longest) > 1:
            cause = f"this looks like a sheet, but {longest[:40]!r} is not one cell"
            raise PatternError(cause, line.number)
        rows.append("".join([field.ljust(1) for field in fields]))
    # If dead cells are written as 0, then an empty field at the end of a row is not a cell.
    return list(map(str.rstrip, rows)) if "0" in "".join(rows) else rows


def _rows_with_spaces(lines: list[Line], symbols: set[str]) -> list[str]:
    """Return the rows, with one character for each cell."""
    if _are_spaces_separators(lines, symbols):
        return list(map(_without_spaces, lines))

    rows = list(map(drawn_row, lines))
    if _has_wide_cells(rows):
        readings = "drawn with one character for each cell, or with two"
        raise unclear(lines[0], readings, "write one . for each dead cell")
    return rows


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


def _without_spaces(line: Line) -> str:
    words = line.text.split()
    row = "".join(words)
    # Do some cells have spaces between them, and some not? `digits_of` refuses a line of words.
    if 1 < len(words) < len(row) and not has_words(row):
        advice = "write one symbol for each cell, with spaces between all of them or none"
        longest = max(words, key=len)
        raise PatternError(f"{longest[:30]!r} could be one cell or several; {advice}", line.number)
    return row


def _has_wide_cells(rows: list[str]) -> bool:
    """Say whether a drawing could use two characters for a cell, as in "####" or "# # "."""
    first_halves = [row[::2].rstrip() for row in rows]
    second_halves = [row[1::2].rstrip() for row in rows]
    is_doubled = first_halves == second_halves and rows[::2] != rows[1::2]
    is_wide = len(rows) > 1 and max(map(len, first_halves)) > 2
    return is_wide and (is_doubled or not any(second_halves))


def _check_skipped_lines(text: str, characters: set[str]) -> None:
    """If the cells are drawn with ! or = or ~, a line that we skipped could be a row."""
    for skipped in re.finditer(_COMMENT_RULER_OR_FENCE, text):
        if skipped[1][0] in characters:
            cause = "this line could be a row or a comment; write X for alive and . for dead"
            raise PatternError(cause, text.count("\n", 0, skipped.start()) + 1)


def _places(
    text: str, lines: list[Line], rows: list[str], separator: str, numbers: list[int]
) -> tuple[list[int], int]:
    """Return each row's number on the board, and the height. Blank lines may be dead rows."""
    places = [0]
    for previous, line in pairwise(lines):
        dead_rows = line.blanks_above
        # A sheet's dead row has its separators, so it looks blank only if those are tabs.
        if separator and dead_rows:
            dead_rows = len(re.findall(_BLANK_ROW_WITH_TABS, text[previous.start : line.start]))
        places.append(places[-1] + dead_rows + 1)
    height = places[-1] + 1

    top = bottom = 0  # The numbers of dead rows above and below.
    if " " in "".join(rows):
        top, bottom = _rows_of_spaces(text, lines, max(map(len, rows)))
    # If rows may be short, then the empty lines below a size may be the rows that are missing.
    if _is_ragged(rows) and len(numbers) > 1 and height not in numbers:
        top = max(top, lines[0].blanks_above)
    return [top + place for place in places], top + height + bottom


def _is_ragged(rows: list[str]) -> bool:
    return len(set(map(len, rows))) > 1


def _rows_of_spaces(text: str, row_lines: list[Line], width: int) -> tuple[int, int]:
    """Count the rows above and below a drawing that have only spaces. `lines_of` skips those."""
    lines = text.split("\n")
    lines_above, lines_below = lines[: row_lines[0].number - 1], lines[row_lines[-1].number :]
    blank_rows = (" " * width, "\t" * (width - 1) or " ")
    above = takewhile(lambda line: line in blank_rows, reversed(lines_above))
    below = takewhile(lambda line: line in blank_rows, lines_below)
    return len(list(above)), len(list(below))


def _check_lone_lines(text: str, lines: list[Line], rows: list[str]) -> None:
    """Refuse one long line of digits, and a lone # that could be an empty remark."""
    if 1 in (len(rows), max(map(len, rows))) and re.fullmatch("[0-9]{9,}", "".join(rows)):
        advice = "put each row on its own line, or put the size above a single row"
        raise unclear(lines[0], "the start of one long row, or of a whole board", advice)
    for line in (lines[0], lines[-1]):
        if line.raw == "#" and re.search(r"(?m)^#.*\w", text):
            raise unclear(line, "a row or an empty remark", "delete it, or write '#.' for a row")


def _check_gaps(text: str, lines: list[Line], rows: list[str], separator: str) -> None:
    """Refuse empty lines or comments that cut the rows into blocks of equal height."""
    if text.lstrip().startswith("!"):  # In a .cells file, an empty line is always a dead row.
        return
    gaps = [at for at in range(1, len(lines)) if lines[at].number > lines[at - 1].number + 1]
    heights = {stop - start for start, stop in pairwise([0, *gaps, len(lines)])}
    if heights == {1}:
        if len(gaps) > 1 and not separator:
            cause = "the lines between the rows could be dead rows, or only spacing"
            raise PatternError(f"{cause}; delete them, or write a . on each", lines[0].number + 1)
    elif gaps and len(heights) == 1 and _is_rectangle(rows):
        advice = "keep one board in the file, and write its dead rows in full"
        raise unclear(lines[gaps[0]], "the next row, or the start of another board", advice)


def _is_rectangle(rows: list[str]) -> bool:
    """Say whether every dead cell is written out."""
    return not _is_ragged(rows) and " " not in "".join(rows)


def _some_cells(rows: list[str], symbols: set[str]) -> str:
    """Return a regular expression that finds this grid's cells in a line that also has words."""
    visible = "".join(symbols - {" "}) or "1"
    cell = f"[{re.escape(visible)}]"
    width = len(rows[0])
    enough = max(2, min(width, 3), width // 2)
    forms = [
        rf"(?:{cell}[\s,;|]*+){{{enough}}}",  # About half of a row.
        rf"(?<!\S){cell}\s+{cell}(?!\S)",  # Two cells with a space between them.
        r"^[,;\t|]++\S",  # A sheet's row that starts with an empty field.
    ]
    if min(len(rows), width) < 4 or not _is_rectangle(
        rows
    ):  # Then a row could be only one live cell.
        forms.append(rf"(?<!\w)(?!^#$|[-._\d]){cell}++(?!\w)")
    return f"^(?![-_]+$).*?(?:{'|'.join(forms)})"  # Dashes alone are underlining.
