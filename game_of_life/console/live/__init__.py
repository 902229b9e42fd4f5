"""The live view, where you watch and draw on the whole screen. It needs the `live` extra."""

from game_of_life.console.live._player import LINES_BELOW_BOARD, Player
from game_of_life.console.live._screen import full_screen

__all__ = ["LINES_BELOW_BOARD", "Player", "full_screen"]
