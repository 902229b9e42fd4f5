"""Errors, warnings and notes, each as one line of text."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from game_of_life.display.terminal import printable, wrapped

_BEFORE_A_COMMAND = "; install it with: "


class Notice(UserWarning):
    """A note that is not a problem. It is sent as a warning, so that any screen can show it."""


def say(message: str) -> None:
    prose, marker, command = f"game-of-life: {printable(message)}".partition(_BEFORE_A_COMMAND)
    # A command is meant to be copied, so it is never wrapped.
    print("\n".join(wrapped(prose, stream=sys.stderr)) + marker + command, file=sys.stderr)


def describe(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "this is past the limit of the computer's memory"
    if isinstance(error, OSError) and error.strerror:
        place = f"{error.filename}: " if error.filename else ""
        return printable(place + error.strerror.lower())
    return printable(str(error))


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """Gather warnings as lines of text, for a screen that will show them itself."""
    lines: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield lines
    lines += [
        f"{'Note' if warning.category is Notice else 'Warning'}: {warning.message}."
        for warning in caught
    ]


def missing_extra(extra: str, requirement: str) -> ImportError:
    """Give the command that installs an extra into the Python that is running."""
    from importlib.util import find_spec  # Imported only when needed, for a quick start.

    from game_of_life.system.shells import quote_program

    python, advice = quote_program(sys.executable)
    install = f"{python} -m pip install"
    if not find_spec("pip"):
        install, advice = f"uv pip install -p {python.removeprefix('& ')}", ""
    return ImportError(
        f"this needs the '{extra}' extra{advice}{_BEFORE_A_COMMAND}{install} \"{requirement}\""
    )
