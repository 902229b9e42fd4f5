"""The `play` and `live` commands: open the pattern, then hand over the terminal."""

import os
import sys
from argparse import Namespace
from contextlib import suppress

from game_of_life import Blinker, Glider, World
from game_of_life._terminal import has_screen, is_interactive
from game_of_life.console._errors import collected_warnings
from game_of_life.console._explorer import Explorer
from game_of_life.console._opening import open_pattern
from game_of_life.engine import Board, Plane
from game_of_life.formats import Pattern

__all__ = ["live", "play"]


def play(options: Namespace) -> None:
    scene = World()
    scene.add_life(Glider(0, 0))
    scene.add_life(Blinker(4, 5))
    pattern, warnings = _open(options, scene._board)
    if is_interactive():
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives input() editing and a history.
    Explorer(pattern, "\n".join(warnings)).play()


def live(options: Namespace) -> None:
    # Imported here, because these need the live extra.
    from game_of_life.console._live import Live
    from game_of_life.console._screen import full_screen

    pattern, warnings = _open(options, Plane())
    if not (is_interactive() and has_screen()):
        raise ValueError("the live view needs a terminal; in a pipe, use `play` or `run`")
    with suppress(EOFError), full_screen() as screen:
        Live(pattern, screen, " ".join(warnings)).run()


def _open(options: Namespace, default: Board) -> tuple[Pattern, list[str]]:
    """Return the pattern with its warnings, which the first screen would wipe if printed now."""
    with collected_warnings() as warnings:
        pattern = open_pattern(options, default)
    if options.pattern == "-" and sys.stdout.isatty():
        # The pattern used up standard input, so the keys must come from the terminal itself.
        with suppress(OSError), open("CON" if os.name == "nt" else "/dev/tty") as terminal:
            os.dup2(terminal.fileno(), sys.stdin.fileno())
    return pattern, warnings
