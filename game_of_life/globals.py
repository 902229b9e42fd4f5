"""The constants. The C++ assignment has them in globals.h."""

from typing import Final

__all__ = [
    "ALIVE",
    "BLINKER_HEIGHT",
    "BLINKER_WIDTH",
    "DEAD",
    "GLIDER_SIZE",
    "MAX_COLS",
    "MAX_ROWS",
    "MAX_STEPS",
]

MAX_ROWS: Final = 11
MAX_COLS: Final = 11
MAX_STEPS: Final = 50

# The game prints these for a live cell and a dead cell. Choose any two different characters.
ALIVE: Final = "X"
DEAD: Final = "."

BLINKER_HEIGHT: Final = 3
BLINKER_WIDTH: Final = 1
GLIDER_SIZE: Final = 3
