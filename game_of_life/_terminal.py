"""What the terminal can do, and the colours and prompts that suit it."""

import os
import re
import sys
from collections.abc import Iterable
from itertools import groupby
from typing import Final

from colorama import Fore, Style, just_fix_windows_console

__all__ = [
    "HEAT",
    "NEWBORN",
    "SURVIVOR",
    "as_command",
    "ask",
    "has_colour",
    "has_screen",
    "heat_band",
    "is_interactive",
    "paint",
    "printable",
]

NEWBORN: Final = Fore.LIGHTGREEN_EX
SURVIVOR: Final = Fore.CYAN
# From cool to hot: 1 birth, 2 to 3, 4 to 7, 8 to 15, and 16 or more.
HEAT: Final = (Fore.LIGHTBLUE_EX, Fore.CYAN, Fore.GREEN, Fore.YELLOW, Fore.LIGHTRED_EX)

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


def heat_band(births: int) -> int:
    """Return the index in HEAT for a count of at least 1."""
    return min(births.bit_length(), len(HEAT)) - 1


def paint(pieces: Iterable[tuple[str, str]]) -> str:
    """Join (text, colour) pairs, with the colours only where they are wanted."""
    if not has_colour():
        return "".join(text for text, _ in pieces)
    runs = []
    for colour, group in groupby(pieces, key=lambda piece: piece[1]):
        run = "".join(text for text, _ in group)
        runs.append(colour + run + Style.RESET_ALL if colour else run)
    return "".join(runs)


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
