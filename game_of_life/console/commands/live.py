"""The `live` command, which opens the live view."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from game_of_life.console._opening import add_pattern, open_to_view
from game_of_life.display.terminal import has_screen, is_interactive
from game_of_life.engine import Plane


def add_options(parser: ArgumentParser) -> None:
    add_pattern(parser, nargs="?")


def main(options: Namespace) -> None:
    # These need the live extra.
    from game_of_life.console.live import LINES_BELOW_BOARD, Player, full_screen

    fills_window = _is_plain_soup(options) and has_screen()
    if fills_window:
        columns, lines = os.get_terminal_size(sys.stdout.fileno())
        # Two cells to a character, as half blocks. A smaller soup would soon stop moving.
        width, height = max(columns, 1), 2 * max(lines - LINES_BELOW_BOARD, 1)
        options.size, options.wrap = (width, height), True
    pattern, notes = open_to_view(options, Plane())
    if fills_window:  # The seed alone would not make this soup again.
        notes = notes.replace("--seed", f"--size {width}x{height} --wrap --seed")
    if not (is_interactive() and has_screen()):
        raise ValueError("the live view needs a terminal; in a pipe, use `play` or `run`")

    # Playing makes no reference cycles, and searching HashLife's nodes for some would block keys.
    gc.set_threshold(0)
    try:
        with suppress(EOFError), full_screen() as screen:
            Player(pattern, screen, notes).run()
    finally:
        if fills_window and notes:  # On the screen, it went away at the first key.
            print(notes)


def _is_plain_soup(options: Namespace) -> bool:
    """Say whether this is `random` with no seed, and with nothing said of its edges."""
    if options.pattern != "random" or os.path.isfile("random"):
        return False
    names_edges = options.size or options.plane or ":" in (options.rule or "")
    return options.seed is None and not names_edges
