"""The two helpers of the C++ program's utils.cpp."""

import sys
import time

from game_of_life.display.terminal import has_screen, output_is_terminal

__all__ = ["clear_screen", "delay"]


def clear_screen() -> None:
    """Clear the terminal. A pipe or a dumb terminal gets nothing."""
    if has_screen():
        print("\x1b[H\x1b[J", end="")


def delay(milliseconds: float) -> None:
    """Wait, so that a person can follow the game. Nobody is watching a pipe."""
    if output_is_terminal():
        sys.stdout.flush()
        time.sleep(milliseconds / 1000)
