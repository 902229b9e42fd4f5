"""The explorer's `v` command, which moves the view."""

from typing import Final

from game_of_life.console._numbers import read_count, read_integer
from game_of_life.console._view import View, Window

__all__ = ["DIRECTIONS", "STEERING_HELP", "steer"]

STEERING_HELP: Final = "view: fit; in, out, up, down, left or right [N]; or R C"
DIRECTIONS: Final = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}


def steer(view: View, shown: Window, how: str) -> None:
    """Fit, zoom by N levels, pan by N cells or half a window, or centre on a cell."""
    match how.lower().replace(",", " ").split():
        case [] | ["fit"]:
            view.fit()
        case ["in" | "out" | "+" | "-" as way, *amount] if len(amount) <= 1:
            levels = read_count(amount[0]) if amount else 1
            view.zoom_by(levels if way in ("out", "-") else -levels)
        case [way, *amount] if way in DIRECTIONS and len(amount) <= 1:
            down, right = DIRECTIONS[way]
            half = (shown.cells.height if down else shown.cells.width) // 2
            cells = read_count(amount[0]) if amount else max(half, 1)
            view.pan(shown, down * cells, right * cells)
        case [row, col] if row.lstrip("+-").isdigit():
            view.look_at((read_integer(row), read_integer(col)))
        case _:
            raise ValueError(f"`v` takes {STEERING_HELP.removeprefix('view: ')}")
