"""The lines of a file, and the prose that people put around a pattern."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

__all__ = ["Line", "comment_lines", "is_decoration", "is_title", "lines_of"]

_LINE_LENGTH: Final = 70


class Line(NamedTuple):
    number: int
    start: int
    raw: str
    text: str  # Without its indentation and trailing blanks.


def lines_of(text: str) -> Iterator[Line]:
    """Yield lines one at a time: a list of them all can take thirty times the file's size."""
    for number, match in enumerate(re.finditer("^.*", text, re.MULTILINE), start=1):
        yield Line(number, match.start(), match[0], match[0].strip())


def is_decoration(text: str) -> bool:
    """Recognise a Markdown fence, or the ruler under the game's own screen."""
    return text.startswith(("```", "~~~")) or (text.startswith("=") and not text.strip("="))


def is_title(text: str, symbols: str) -> bool:
    """Tell prose from a row of these symbols, even from a row with a mistake in it."""
    marks = re.sub(r'[\s,;"]', "", text)
    others = marks.translate(dict.fromkeys(map(ord, symbols)))
    # In "--O" the one stranger is somebody's symbol for a dead cell, not a word.
    is_drawing = len(set(others)) == 1 and len(others) < len(marks)
    return 2 * len(others) > len(marks) and not is_drawing


def comment_lines(tag: str, text: str) -> Iterator[str]:
    """Write a name or a comment. What does not fit in a line goes on after `#C+`."""
    room = _LINE_LENGTH - len("#C+")
    # Break before a space where there is one, and never after it: trailing blanks mean nothing.
    pieces = re.findall(rf".{{0,{room - 1}}}\S(?!\S)|.{{0,{room - 1}}}\S|\s+\S", text) or [""]
    yield f"{tag} {pieces[0]}".rstrip() + "\n"
    for piece in pieces[1:]:
        yield f"#C+{piece}\n"
