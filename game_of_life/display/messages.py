"""Turn errors, warnings and notes into text for a person to read."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from game_of_life.display.terminal import printable, wrapped

_BEFORE_A_COMMAND = "; install it with: "


class Notice(UserWarning):
    """A note that is not a problem. It is sent as a warning, so that any screen can show it."""


def say(message: str) -> None:
    """Print a message on standard error."""
    text, marker, command = f"game-of-life: {printable(message)}".partition(_BEFORE_A_COMMAND)
    # A person will copy the command, so we keep it on one line.
    lines = wrapped(text, stream=sys.stderr)
    print("\n".join(lines) + marker + command, file=sys.stderr)


def describe(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return "this is past the limit of the computer's memory"
    if isinstance(error, OSError) and error.strerror:
        place = f"{error.filename}: " if error.filename else ""
        return printable(place + error.strerror.lower())
    return printable(str(error))


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """Collect warnings instead of printing them. The list is filled when the `with` block ends."""
    lines: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        yield lines
    for warning in caught:
        kind = "Note" if warning.category is Notice else "Warning"
        lines.append(f"{kind}: {warning.message}.")


def missing_extra(extra: str, requirement: str) -> ImportError:
    """Return an error that shows how to install an optional package for this copy of Python."""
    from importlib.util import find_spec  # Imported only when needed, for a quick start.

    from game_of_life.system.shells import quote_program

    python, advice = quote_program(sys.executable)
    install = f"{python} -m pip install"
    if not find_spec("pip"):  # An environment that uv made has no pip.
        install = f"uv pip install -p {python.removeprefix('& ')}"
        advice = ""
    return ImportError(
        f"this needs the '{extra}' extra{advice}{_BEFORE_A_COMMAND}{install} \"{requirement}\""
    )
