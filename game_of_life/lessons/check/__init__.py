"""Check a student's code: a function from one generation to the next, or a `Stats` class.

>>> from game_of_life.lessons import rule, torus
>>> check_step(torus.step, wrap=True)
>>> check_step(rule.step, style="any")
"""

from collections.abc import Callable
from typing import Any

from game_of_life.lessons.check._judge import judge_step
from game_of_life.lessons.check._styles import Subject
from game_of_life.lessons.check.results import STYLES, Request, as_report

__all__ = ["check_step"]


def check_step(step: Callable[..., Any], *, wrap: bool = False, style: str = "strict") -> None:
    """Try a function under Conway's rule. If it is wrong, raise AssertionError with a report.

    By default it must take a list of lists of bool, leave that alone, and return a new one.
    """
    __tracebackhide__ = True  # Tells pytest to show the report without this function's source.
    if style not in STYLES:
        raise ValueError(f"unknown style {style!r}; choose from {', '.join(STYLES)}")
    subject = Subject(getattr(step, "__name__", "the function"), step)
    result = judge_step([subject], Request("", wrap=wrap, style=style))
    if result.verdict != "pass":
        raise AssertionError(as_report(result))
