"""What the terminal can do, and the colours and prompts that suit it."""

import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from types import BuiltinFunctionType
from typing import Final, TextIO

from colorama import Style, just_fix_windows_console

from game_of_life.system.streams import (
    has_braille_font,
    is_interactive_stream,
    is_monochrome,
    is_terminal,
)


def shade(number: int) -> str:
    """Return the escape sequence for one of the terminal's 256 colours.

    We avoid the first 16 colours, because each theme shows them differently.
    """
    return f"\x1b[38;5;{number}m"


# These colours have medium brightness, so they show on both a white and a black background.
NEWBORN: Final = shade(28)
SURVIVOR: Final = shade(27)
DYING: Final = shade(160)
CURSOR: Final = shade(164)
FAINT: Final = shade(244)

BELL: Final = "\a"

# One line of the screen, as a list of (text, colour) pairs.
Pieces = list[tuple[str, str]]

_MIN_ROOM_BESIDE_LABEL: Final = 20  # In columns.
# Control codes, line breaks, marks that reverse text, and code points that are not characters.
_UNPRINTABLE: Final = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def has_screen() -> bool:
    """Return True if the output is a terminal that understands escape sequences."""
    if not is_terminal(sys.stdout) or os.environ.get("TERM") == "dumb":
        return False
    just_fix_windows_console()
    return True


def has_colour() -> bool:
    return has_screen() and not os.environ.get("NO_COLOR") and not is_monochrome()


def prints_blocks() -> bool:
    """Return True if the terminal can show blocks and half blocks."""
    return _can_encode("▀▄█")


def prints_fine_detail() -> bool:
    """Return True if the terminal can show braille, and blocks of eight different heights."""
    return _can_encode("⣿▁") and has_braille_font()


def _can_encode(text: str) -> bool:
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        return False
    return True


def output_is_terminal() -> bool:
    """Return True if the output goes to a person's screen, and not to a pipe or a file."""
    return is_interactive_stream(sys.stdout)


def is_interactive() -> bool:
    """Return True if a person is typing the input and also watching the output."""
    return is_interactive_stream(sys.stdin) and output_is_terminal()


def paint(pieces: Iterable[tuple[str, str]]) -> str:
    """Join (text, colour) pairs into one string. Leave out the colours if they are turned off."""
    if not has_colour():
        return "".join(text for text, _ in pieces)
    parts = []
    current_colour = ""
    for text, colour in pieces:
        if colour != current_colour:
            if current_colour:
                parts.append(Style.RESET_ALL)
            parts.append(colour)
            current_colour = colour
        parts.append(text)
    if current_colour:
        parts.append(Style.RESET_ALL)
    return "".join(parts)


def with_height(rows: list[Pieces], height: int) -> list[Pieces]:
    """Return exactly `height` rows. Remove rows from the end, or add empty ones."""
    empty_rows: list[Pieces] = [[]] * height
    return (rows + empty_rows)[:height]


def split_into_characters(row: Pieces) -> Pieces:
    """Return the same row with one character in each piece."""
    return [(character, colour) for text, colour in row for character in text]


def printable(text: str) -> str:
    """Replace each character that could control a terminal, or start a new line, with a space."""
    return re.sub(_UNPRINTABLE, " ", text)


def width_of(text: str) -> int:
    """Count the columns that text fills. Most Chinese, Japanese and Korean characters fill two."""
    kinds = list(map(unicodedata.east_asian_width, text))
    return len(text) + kinds.count("W") + kinds.count("F")  # These mean "wide" and "full width".


def wrapped(message: str, width: int | None = None, stream: TextIO | None = None) -> list[str]:
    """Split a message into printable lines of at most `width` columns. A width of 0 is no limit.

    The default is the width of the terminal that `stream` writes to.
    """
    if width is None:
        width = _terminal_width(stream or sys.stdout)
    lines = []
    for line in filter(None, message.split("\n")):
        lines += _wrapped_line(printable(line), width)
    return lines


def _wrapped_line(line: str, width: int) -> list[str]:
    if width == 0:
        return [line]
    from textwrap import wrap  # Imported only when needed, for a quick start.

    # `wrap` counts characters, not columns. If wide characters make a part too wide, try fewer.
    for length in range(width, 0, -1):
        parts = wrap(line, length, break_on_hyphens=False)
        if max(map(width_of, parts), default=0) <= width:
            break
    return parts


def _terminal_width(stream: TextIO) -> int:
    """Return 0 if the stream is not a terminal."""
    return os.get_terminal_size(stream.fileno()).columns if is_terminal(stream) else 0


def wrapped_beside(label: str, text: str) -> str:
    """Put text after a label. If the text needs more lines, indent them to match the first."""
    room = _terminal_width(sys.stdout) - len(label)
    if room < _MIN_ROOM_BESIDE_LABEL:  # The terminal is narrow, or the output is not a terminal.
        return "\n".join(wrapped(label + printable(text)))
    indent = " " * len(label)
    return label + f"\n{indent}".join(wrapped(printable(text), room))


def ask(prompt: str) -> str:
    """Read a line. At the end of input, raise EOFError."""
    answer = input(prompt)
    # A terminal, a notebook and IDLE show the answer themselves. With a pipe, we must print it.
    is_notebook = not isinstance(input, BuiltinFunctionType)  # A notebook replaces `input`.
    is_idle = not isinstance(sys.stdin, io.TextIOWrapper | io.StringIO)  # IDLE replaces stdin.
    if not (is_notebook or is_idle or is_interactive()):
        print(printable(answer))
    return answer


def as_command(answer: str) -> str:
    """Remove the brackets that a prompt prints around a key, so that <s> and <s both mean s."""
    return re.sub(r"^<([^>]*)>?", r"\1", answer.strip()).strip()
