"""Say why Python could not read a file: a slip, or another version of the language."""

import re
import sys
from pathlib import Path
from typing import Final

from game_of_life.grader.gathering.files import text_of
from game_of_life.grader.results import Result

_STRINGS: Final = re.compile(r"""(?s)("{3}|'{3}).*?\1|"[^"\n]*"?|'[^'\n]*'?""")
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
    return bool(_PYTHON_2.search(_STRINGS.sub('""', text_of(file))))


def describe_unreadable(name: str, error: Exception) -> Result:
    """Give the verdict on a file in the current folder that did not load."""
    if not isinstance(error, SyntaxError):
        return Result("error", str(error).removesuffix(".") + ".")
    summary = f"{name}, line {error.lineno or 1}: {error.msg}"
    if is_python_2(Path(name)):
        return Result("error", f"{summary.removesuffix('.')}. It looks like Python 2.")
    if sys.version_info < (3, 14) and _NEWER_PYTHON.search(error.text or ""):
        return Result("unchecked", f"{summary}. It may need a newer Python than this one.")
    return Result("error", summary)
