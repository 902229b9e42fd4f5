"""A board that can be edited, jump ahead and go back."""

from game_of_life.sandbox._sandbox import Sandbox

__all__ = ["Sandbox"]
