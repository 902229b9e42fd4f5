"""The explorer: a menu like the assignment's, on any pattern, with more commands."""

from game_of_life.console.explorer._menu import Explorer

__all__ = ["Explorer"]
