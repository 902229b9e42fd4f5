"""A board that can be edited, jump and go back, and the one table of commands that act on it."""

from game_of_life.sandbox._sandbox import Sandbox

__all__ = ["Sandbox"]
