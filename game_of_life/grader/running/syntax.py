"""Explain why Python could not read a file. It may be for another version of Python."""

import re
import sys
from pathlib import Path
from typing import Final

from game_of_life.grader.blame import CannotTellError, VerdictError
from game_of_life.grader.gathering.files import text_of
from game_of_life.grader.gathering.source import without_strings
from game_of_life.grader.results import Result

_PYTHON_2: Final = re.compile(
    r"""
    ^[^#\n]*                                # Not in a comment:
    (   \bprint[ \t]+[\w"]
      | \b(xrange|raw_input)\( | \.(iteritems|has_key)\( | \bTkinter\b
      | \bexcept\ [\w.]+,\ [a-z]\w*:        # except Error, name:
      | \bdef\ \w+\(([\w, ]*,\ *)?\(\w      # A tuple as a parameter.
      | \blambda\ \( | \w\ <>
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_NEWER_PYTHON: Final = re.compile(
    r"""
      ^\s* (type\ \w+.*= | (def|class)\ \w+\[)          # Type aliases and parameters.
    | ^\s* except\ [\w.]+(,\ *[\w.]+)+:                 # Several errors with no brackets.
    | \bfr?(["']) .* \{ [^{}]* (\4|\\) [^{}]* \} .* \4  # In an f-string's {}, its quote or a \.
    """,
    re.VERBOSE,
)


def is_python_2(file: Path) -> bool:
    return bool(_PYTHON_2.search(without_strings(text_of(file))))


def verdict_on_unreadable(file: str, error: Exception) -> VerdictError:
    """Return the verdict for a file in the current folder that Python could not read."""
    summary = str(error).removesuffix(".") + "."
    if isinstance(error, SyntaxError):
        summary = f"Python cannot read {file}, line {error.lineno or 1}: {error.msg}"
        summary = summary.removesuffix(".").removesuffix("?") + "."
        if is_python_2(Path(file)):
            summary += " It looks like Python 2."
        elif sys.version_info < (3, 14) and _NEWER_PYTHON.search(error.text or ""):
            advice = "It may need a newer Python than this one."
            return CannotTellError(summary, advice, own_file=file)
    return VerdictError(Result("error", summary, own_file=file))
