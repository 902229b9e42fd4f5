"""Read numbers in the forms that people type."""

import re
from typing import Final

# Every limit is far below this number, and Python cannot print a number that is much longer.
_MAX_COUNT: Final = 10**98


def read_integer(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,99}", text):
        raise ValueError(f"expected a whole number, not {text!r}")
    return int(text)


def read_count(text: str) -> int:
    """Read a number that is not negative.

    >>> [read_count(text) for text in ("1000", "1,000", "1_000", "1e3", "10^3", "10**3")]
    [1000, 1000, 1000, 1000, 1000, 1000]
    """
    if re.fullmatch(r"[0-9]{1,99}|[0-9]{1,3}([,_][0-9]{3}){1,30}", text):
        return int(re.sub("[,_]", "", text))
    parts = re.fullmatch(r"([0-9]{1,9})(e|\^|\*\*)([0-9]{1,3})", text.lower())
    if not parts:
        raise ValueError(f"expected a count such as 100 or 1e9, not {text!r}")
    number, symbol, exponent = int(parts[1]), parts[2], int(parts[3])
    count: int = number * 10**exponent if symbol == "e" else number**exponent
    return min(count, _MAX_COUNT)
