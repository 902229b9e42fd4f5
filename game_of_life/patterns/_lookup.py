"""Find a classic pattern by its name."""

import re

from game_of_life.engine import Plane
from game_of_life.formats import Pattern, PatternError
from game_of_life.globals import ALIVE
from game_of_life.patterns._classics import CLASSICS

__all__ = ["named", "names", "suggestion"]


def names() -> list[str]:
    """List the names that `named` knows."""
    return list(CLASSICS)


def named(name: str) -> Pattern:
    """Return a classic pattern on the plane, with its top-left corner at (0, 0)."""
    key = _plain(name)
    if key not in CLASSICS:
        raise PatternError(f"no pattern is named {name!r}{suggestion(name, names())}")
    description, picture, rule = CLASSICS[key]
    cells = [
        (row, col)
        for row, line in enumerate(picture.split())
        for col, symbol in enumerate(line)
        if symbol == ALIVE
    ]
    return Pattern(Plane(cells, rule=rule), key, (description,))


def suggestion(name: str, choices: list[str]) -> str:
    """Return "; did you mean ...?" for the nearest name, or nothing if none is near."""
    from difflib import get_close_matches  # Imported only when needed, for a quick start.

    key = _plain(name)
    described = [
        choice for choice, classic in CLASSICS.items() if key in _plain(classic.description)
    ]
    nearest = (
        get_close_matches(key, choices, cutoff=0.75)
        or [choice for choice in choices if key in choice]
        or described
        or get_close_matches(key, choices)
    )
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def _plain(name: str) -> str:
    return re.sub(r"[\s_]+", "-", name.strip().lower())
