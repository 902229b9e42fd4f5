"""Test a step function, which takes one generation and returns the next.

>>> from game_of_life.lessons import rule, torus
>>> check_step(torus.step, wrap=True)
>>> check_step(rule.step, style="set")
"""

from collections.abc import Callable
from typing import Any

__all__ = ["check_step"]


def check_step(step: Callable[..., Any], *, wrap: bool = False, style: str = "strict") -> None:
    """Raise AssertionError with a report if `step` does not follow Conway's rule.

    By default it must take a list of lists of bool and return a new one, without changing the
    old one. The other styles are "bool", "int", "numpy" and "set".
    """
    # The grader is large, so it is imported only when this function is called.
    from game_of_life.grader.reporting.student_report import as_report
    from game_of_life.grader.results import STYLES, Request
    from game_of_life.grader.running.replies import check_function

    __tracebackhide__ = True  # Tells pytest to show the report without this function's source.
    if style not in STYLES:
        raise ValueError(
            f"there is no style {style!r}; choose from {', '.join(STYLES)}. For another form of "
            "board, write an adapter: a function that converts the board and calls your step"
        )
    result = check_function(step, Request(edges="wrap" if wrap else "dead", style=style))
    if result.verdict != "pass":
        raise AssertionError(as_report(result))
