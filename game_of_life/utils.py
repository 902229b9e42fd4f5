"""Two helper functions. The C++ assignment has them in utils.cpp."""

import sys
import time

from game_of_life.display.terminal import has_screen, output_is_terminal

__all__ = ["clear_screen", "delay"]


def clear_screen() -> None:
    """Clear the terminal. Do nothing if the output goes somewhere else, such as a file."""
    if has_screen():
        print("\x1b[H\x1b[J", end="")  # These codes mean "go to the top" and "erase".


def delay(milliseconds: float) -> None:
    """Wait, so that the player can see each step. Do not wait if the output goes to a file."""
    if output_is_terminal():
        sys.stdout.flush()
        time.sleep(milliseconds / 1000)
