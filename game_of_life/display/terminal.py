"""What the terminal can do, and the colours and prompts that suit it."""

import io
import os
import re
import sys
from collections.abc import Iterable
from types import BuiltinFunctionType
from typing import Final, TextIO

from colorama import Style, just_fix_windows_console

from game_of_life.system.streams import has_braille_font, is_interactive_stream, is_terminal


def shade(number: int) -> str:
    """Select one of the 256 fixed colours. The 16 named ones vary from theme to theme."""
    return f"\x1b[38;5;{number}m"


# Every shade that we use is of medium brightness, so that it shows on both white and black.
NEWBORN: Final = shade(28)
SURVIVOR: Final = shade(27)
DYING: Final = shade(160)
CURSOR: Final = shade(164)
FAINT: Final = shade(244)

BELL: Final = "\a"

# A line, as (text, colour) pairs.
Pieces = list[tuple[str, str]]

# Control codes, line breaks, marks that reverse text, and code points that are not characters.
_UNPRINTABLE: Final = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def has_screen() -> bool:
    """Say whether the output is a terminal that obeys escape sequences."""
    if not is_terminal(sys.stdout) or os.environ.get("TERM") == "dumb":
        return False
    just_fix_windows_console()
    return True


def has_colour() -> bool:
    return has_screen() and not os.environ.get("NO_COLOR")


def prints_blocks() -> bool:
    return _can_encode("▀▄█")


def prints_fine_detail() -> bool:
    """Say whether braille and eighths of a block will show."""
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
    """Say whether a person is both typing and watching."""
    return is_interactive_stream(sys.stdin) and output_is_terminal()


def paint(pieces: Iterable[tuple[str, str]]) -> str:
    """Join (text, colour) pairs, with the colours only where they are wanted."""
    if not has_colour():
        return "".join(text for text, _ in pieces)
    parts, current = [], ""
    for text, colour in pieces:
        if colour != current:
            parts.append(Style.RESET_ALL + colour if current else colour)
            current = colour
        parts.append(text)
    return "".join(parts) + (Style.RESET_ALL if current else "")


def with_height(rows: list[Pieces], height: int) -> list[Pieces]:
    """Cut rows off, or add empty ones."""
    return (rows + [[]] * height)[:height]


def printable(text: str) -> str:
    """Make text from outside safe to show on one line."""
    return re.sub(_UNPRINTABLE, " ", text)


def wrapped(message: str, width: int | None = None, stream: TextIO | None = None) -> list[str]:
    """Break a message at words to fit a terminal, and make it safe."""
    stream = stream or sys.stdout
    if width is None and is_terminal(stream):
        width = os.get_terminal_size(stream.fileno()).columns
    lines = [printable(line) for line in message.split("\n") if line]
    if width:
        from textwrap import wrap  # Imported only when needed, for a quick start.

        lines = [part for line in lines for part in wrap(line, width, break_on_hyphens=False)]
    return lines


def wrapped_beside(label: str, text: str) -> str:
    """Put text after a label. On a terminal, wrap it at words within the columns that are left."""
    columns = os.get_terminal_size(sys.stdout.fileno()).columns if is_terminal(sys.stdout) else 0
    if columns and columns - len(label) < 20:  # Too few, so it goes on under the label.
        return "\n".join(wrapped(label + printable(text)))
    lines = wrapped(printable(text), columns and columns - len(label))
    return label + ("\n" + " " * len(label)).join(lines)


def ask(prompt: str) -> str:
    """Read a line. At the end of input, raise EOFError."""
    answer = input(prompt)
    # A terminal, a notebook and IDLE all show the answer. A pipe's transcript would lack it.
    is_plain = isinstance(input, BuiltinFunctionType) and isinstance(
        sys.stdin, io.TextIOWrapper | io.StringIO
    )
    if is_plain and not is_interactive():
        print(printable(answer))
    return answer


def as_command(answer: str) -> str:
    """Accept a key as the prompt prints it, so that <s> and <s both mean s."""
    return re.sub(r"^<([^>]*)>?", r"\1", answer.strip()).strip()
