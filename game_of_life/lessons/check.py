"""Check a function from one generation to the next, in a test.

>>> from game_of_life.lessons import rule, torus
>>> check_step(torus.step, wrap=True)
>>> check_step(rule.step, style="any")
"""

from collections.abc import Callable
from typing import Any

__all__ = ["check_step"]


def check_step(step: Callable[..., Any], *, wrap: bool = False, style: str = "strict") -> None:
    """Try a function under Conway's rule. If it is wrong, raise AssertionError with a report.

    By default it must take a list of lists of bool, leave that alone, and return a new one.
    """
    # The grader stands above the lessons, so it is imported only when it is asked for.
    from game_of_life.grader.choosing import grade_function
    from game_of_life.grader.report import as_report
    from game_of_life.grader.results import STYLES, Request

    __tracebackhide__ = True  # Tells pytest to show the report without this function's source.
    if style not in STYLES:
        raise ValueError(f"unknown style {style!r}; choose from {', '.join(STYLES)}")
    result = grade_function(step, Request(edges="wrap" if wrap else "dead", style=style))
    if result.verdict != "pass":
        raise AssertionError(as_report(result))
