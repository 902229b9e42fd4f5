"""What the terminal can do, and the colours and prompts that suit it."""

import os
import re
import sys
from collections.abc import Iterable
from itertools import groupby
from typing import Final

from colorama import Fore, Style, just_fix_windows_console

NEWBORN: Final = Fore.LIGHTGREEN_EX
SURVIVOR: Final = Fore.CYAN

# A line, as (text, colour) pairs.
Pieces = list[tuple[str, str]]

# Control codes, line breaks, marks that reverse text, and halves of characters.
_UNPRINTABLE: Final = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def has_screen() -> bool:
    """Say whether the output is a terminal that obeys escape sequences."""
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
        return False
    just_fix_windows_console()
    return True


def has_colour() -> bool:
    return has_screen() and not os.environ.get("NO_COLOR")


def is_interactive() -> bool:
    """Say whether a person is both typing and watching."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def paint(pieces: Iterable[tuple[str, str]]) -> str:
    """Join (text, colour) pairs, with the colours only where they are wanted."""
    if not has_colour():
        return "".join(text for text, _ in pieces)
    runs = []
    for colour, group in groupby(pieces, key=lambda piece: piece[1]):
        run = "".join(text for text, _ in group)
        runs.append(colour + run + Style.RESET_ALL if colour else run)
    return "".join(runs)


def print_cells(picture: str, alive: str, newborn: Iterable[bool]) -> None:
    """Print a picture and a ruler. `newborn` has an answer for each `alive` in the picture."""
    colours = (NEWBORN if is_new else SURVIVOR for is_new in newborn)
    lines = picture.splitlines()
    for line in lines:
        pieces = ((symbol, next(colours) if symbol == alive else "") for symbol in line)
        print(paint(pieces) if has_colour() else line)
    print("=" * max(map(len, lines), default=1))


def printable(text: str) -> str:
    """Make text from outside safe to show on one line."""
    return re.sub(_UNPRINTABLE, " ", text)


def ask(prompt: str) -> str:
    """Read a line. At the end of input, raise EOFError."""
    answer = input(prompt)
    if not is_interactive():
        # No terminal echoed the answer, so the transcript would lack it and its line break.
        print(printable(answer))
    return answer


def as_command(answer: str) -> str:
    """Accept a key as the prompt prints it, so that <s> and <s both mean s."""
    return re.sub(r"^<([^>]*)>?", r"\1", answer.strip()).strip()
