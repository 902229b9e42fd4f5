"""The lines of a file, and the prose that people put around a pattern."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from game_of_life.formats._limits import check_lines

ALIVE_SYMBOLS: Final = "OoXx*#1"
DEAD_SYMBOLS: Final = ".0"
LINE_LENGTH: Final = 70
_ENOUGH_TO_TELL: Final = 2000  # Characters of a line, to tell prose from cells.
_FENCE_OR_RULER: Final = r"(?:(?:```+|~~~+)(?![ox]+$)[a-z]*|=+)[^\S\n]*$"


class Line(NamedTuple):
    number: int
    start: int
    blanks_above: int
    raw: str
    text: str  # Without its indentation and trailing blanks.

    def doubt(self, words: str) -> str:
        return f"line {self.number}: {self.text[:40]!r} {words}"


def lines_of(text: str, limited: bool = True) -> Iterator[Line]:
    """Yield the lines that say something, one at a time: a list could dwarf the file itself.

    That leaves out blank lines, Markdown fences, and the ruler under the game's own screen.
    """
    number = blanks = end = 0
    pattern = rf"(?m)^[^\S\n]*(?:({_FENCE_OR_RULER})|\S.*)"
    for count, match in enumerate(re.finditer(pattern, text), start=1):
        if limited:
            check_lines(count)
        skipped = text.count("\n", end, match.start())
        number, blanks, end = number + skipped + 1, blanks + skipped, match.end() + 1
        if not match[1]:
            yield Line(number, match.start(), blanks, match[0], match[0].strip())
            blanks = 0


def has_words(text: str) -> bool:
    """Say whether there are at least two letters that are not the usual ones for cells."""
    return len(re.findall(r"[^\W\d_OoXx]", text[:_ENOUGH_TO_TELL])) > 1


def is_underlining(text: str) -> bool:
    return len(text) > 2 and not text.strip("-_+~")


def is_title(text: str, more_symbols: str = "") -> bool:
    """Say whether a line is mostly letters or digits that are not cells, or is underlining."""
    marks = re.sub(r'[\s,;"]', "", text[:_ENOUGH_TO_TELL])
    others = re.sub(f"[{re.escape(ALIVE_SYMBOLS + DEAD_SYMBOLS + more_symbols)}]", "", marks)
    return is_underlining(text) or (2 * len(others) > len(marks) and any(map(str.isalnum, others)))


def comment_lines(tag: str, text: str) -> Iterator[str]:
    """Write a name or a comment. What does not fit in a line goes on after `#C+`."""
    room = LINE_LENGTH - len("#C+")
    # Break before a space where there is one, and never after it: trailing blanks mean nothing.
    pieces = re.findall(rf".{{0,{room - 1}}}\S(?!\S)|.{{0,{room - 1}}}\S|\s+\S", text) or [""]
    yield f"{tag} {pieces[0]}".rstrip() + "\n"
    for piece in pieces[1:]:
        yield f"#C+{piece}\n"
