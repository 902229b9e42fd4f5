"""The `game-of-life` command."""

import sys

__all__ = ["main"]

# We do not import `typing`, because it is slow, and Ctrl-C is not caught until the `try` below.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def main(argv: "Sequence[str] | None" = None) -> int:
    """Run the command line, and return its exit status."""
    try:
        # This import is inside `try`, so that an early Ctrl-C does not print a traceback.
        from game_of_life.console._running import run

        return run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return 130
