"""The `game-of-life` command."""

import sys

__all__ = ["main"]

TYPE_CHECKING = False  # Importing `typing` would take longer than all else before the `try` below.
if TYPE_CHECKING:
    from collections.abc import Sequence


def main(argv: "Sequence[str] | None" = None) -> int:
    """Run the command line, and return its exit status."""
    try:
        # Everything is imported in here, so that even an early Ctrl-C gives no traceback.
        from game_of_life.console._running import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return 130
