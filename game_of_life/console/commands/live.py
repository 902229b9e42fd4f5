"""The `live` command, which opens the live view."""

import gc
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from game_of_life.console._opening import add_pattern, open_to_view
from game_of_life.display.terminal import has_screen, is_interactive
from game_of_life.engine import Plane


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser, nargs="?")


def main(options: Namespace) -> None:
    from game_of_life.console.live import Player, full_screen  # They need the live extra.

    pattern, warnings = open_to_view(options, Plane())
    if not (is_interactive() and has_screen()):
        raise ValueError("the live view needs a terminal; in a pipe, use `play` or `run`")
    # Playing makes no cycles, and searching HashLife's nodes for some would freeze the keys.
    gc.set_threshold(0)
    with suppress(EOFError), full_screen() as screen:
        Player(pattern, screen, warnings).run()
