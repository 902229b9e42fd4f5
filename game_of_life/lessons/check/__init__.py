"""Check a student's code."""

from game_of_life.lessons.check._judge import check_step
from game_of_life.lessons.check._trials import Step as Step

__all__ = ["check_step"]
