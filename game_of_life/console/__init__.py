"""Everything that a person types at: the command line, the explorer and the live view."""

from game_of_life import Blinker, Glider

OPENING_SCENE = (Glider(0, 0), Blinker(4, 5))
