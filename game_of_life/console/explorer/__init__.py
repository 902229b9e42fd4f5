"""The explorer is a menu like the one in `Game`. It opens any pattern, and has more commands."""

from game_of_life.console.explorer._menu import Explorer

__all__ = ["Explorer"]
