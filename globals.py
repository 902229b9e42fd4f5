"""This file lets you write `from globals import *`, as the C++ assignment includes globals.h.

To change a constant, edit game_of_life/globals.py.
"""

from game_of_life.globals import (
    ALIVE,
    BLINKER_HEIGHT,
    BLINKER_WIDTH,
    DEAD,
    GLIDER_SIZE,
    MAX_COLS,
    MAX_ROWS,
    MAX_STEPS,
)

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
