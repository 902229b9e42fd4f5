"""Numbers as people type them."""

import re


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
    if power := re.fullmatch(r"([0-9]{1,9})(e|\^|\*\*)([0-9]{1,3})", text.lower()):
        base, exponent = int(power[1]), int(power[3])
        # Every limit is far below this, and Python refuses to print a much longer number.
        return int(min(base * 10**exponent if power[2] == "e" else base**exponent, 10**98))
    raise ValueError(f"expected a count such as 100 or 1e9, not {text!r}")
