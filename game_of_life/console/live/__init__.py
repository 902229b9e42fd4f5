"""The live view: an editor that plays full screen. It needs the `live` extra."""

from game_of_life.console.live._player import Player
from game_of_life.console.live._screen import full_screen

__all__ = ["Player", "full_screen"]
