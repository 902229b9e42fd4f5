"""The lines of a file, and the prose that people put around a pattern."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from game_of_life.formats._limits import check_lines

ALIVE_SYMBOLS: Final = "OoXx*#1"
DEAD_SYMBOLS: Final = ".0"
SYMBOLS: Final = ALIVE_SYMBOLS + DEAD_SYMBOLS
LINE_LENGTH: Final = 70
_ENOUGH_TO_TELL: Final = 2000  # Characters of a line, to tell prose from cells.
# A tag such as #C; or else two letters in a row, or a number, that are not just cells.
_REMARK: Final = (
    r"#[CcN](\s|$)|#O\s+[^\s#.]{2}|//\s*\w"
    r"|#+\s*[^\W\d_]*(?![OoXx]{2})[^\W\d_]{2}|#+\s+(.*[^\W_OoXx01]{2}|\w*[2-9]|1[01]+\b)"
)


class Line(NamedTuple):
    number: int
    start: int
    blanks_above: int
    raw: str
    text: str  # Without its indentation and trailing blanks.


def lines_of(text: str, limited: bool = True) -> Iterator[Line]:
    """Yield the lines that say something, one at a time: a list could dwarf the file itself.

    That leaves out blank lines, Markdown fences, and the ruler under the game's own screen.
    """
    number = blanks = end = 0
    pattern = r"(?m)^[^\S\n]*(?:(```.*|~~~.*|=+[^\S\n]*$)|\S.*)"
    for count, match in enumerate(re.finditer(pattern, text), start=1):
        if limited:
            check_lines(count)
        skipped = text.count("\n", end, match.start())
        number, blanks, end = number + skipped + 1, blanks + skipped, match.end() + 1
        if not match[1]:
            yield Line(number, match.start(), blanks, match[0], match[0].strip())
            blanks = 0


def marks_of(line: Line) -> set[str]:
    """Return a line's symbols, without those that stand between cells."""
    return {mark for mark in set(line.text) if not mark.isspace()} - set(",;\"'")


def is_prose(line: Line) -> bool:
    """Recognise a title, or a remark: a # or a // with words after it."""
    if line.text.startswith(("#", "//")) and re.match(_REMARK, line.text):
        return not re.match(r"#[A-Z/0]{3,}[!?]?[,;\t]", line.text)  # A sheet's #DIV/0! is a cell.
    return is_title(line)


def is_title(line: Line, more_symbols: str = "") -> bool:
    """Tell prose from a row of cells, even from a row with a mistake in it."""
    line = line._replace(raw=line.raw[:_ENOUGH_TO_TELL], text=line.text[:_ENOUGH_TO_TELL])
    marks = re.sub(r'[\s,;"]', "", line.text)
    others = marks.translate(dict.fromkeys(map(ord, SYMBOLS + more_symbols)))
    if 2 * len(others) <= len(marks) or len(marks) == 1:
        return False
    if not any(map(str.isalnum, others)):
        return bool(re.fullmatch(r"[-_+~]{3,}", marks))  # Underlining, and no other symbols.
    # In "bbo" the one stranger is somebody's symbol for a dead cell, not a word.
    if len(set(others)) == 1 and len(others) < len(marks):
        return False
    return not _is_spoilt_row(line)


def _is_spoilt_row(line: Line) -> bool:
    """Recognise separate cells, one of which is a long mistake, as in "NaN,1,0"."""
    words = re.findall(r'[^\s,;"]+', line.text)
    if 2 * sum(word in tuple(SYMBOLS) for word in words) > len(words):
        return True
    # A sheet's title stands in its first field, and has no cells beside it.
    fields = [field.strip(' "') for field in re.split("[,;\t]", line.raw)]
    return len(fields) > 1 and (
        any(field in tuple(SYMBOLS) for field in fields)
        or (len(fields) > 2 and not fields[0] and sum(map(bool, fields)) == 1)
    )


def comment_lines(tag: str, text: str) -> Iterator[str]:
    """Write a name or a comment. What does not fit in a line goes on after `#C+`."""
    room = LINE_LENGTH - len("#C+")
    # Break before a space where there is one, and never after it: trailing blanks mean nothing.
    pieces = re.findall(rf".{{0,{room - 1}}}\S(?!\S)|.{{0,{room - 1}}}\S|\s+\S", text) or [""]
    yield f"{tag} {pieces[0]}".rstrip() + "\n"
    for piece in pieces[1:]:
        yield f"#C+{piece}\n"
