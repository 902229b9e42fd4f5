"""Check a student's function from one generation to the next.

>>> from game_of_life.lessons import torus
>>> check_step(torus.step, wrap=True)
"""

import io
import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from textwrap import fill

from game_of_life.engine import Grid
from game_of_life.globals import ALIVE
from game_of_life.lessons.check._trials import Rows, Step, draw, slips, trial_boards
from game_of_life.lessons.explain import explain


def check_step(step: Step, *, wrap: bool = False) -> None:
    """Try a function from a list of lists of bool to the next generation, under Conway's rule.

    If it is wrong, raise AssertionError with a report for its author.
    """
    __tracebackhide__ = True  # Tells pytest to show the report without this function's source.
    findings = [*_first_fault(step, wrap), *_first_changed_input(step, wrap)]
    if findings:
        raise AssertionError("\n".join([*findings, *_diagnosis(step, wrap)]).strip())


def _call(step: Step, board: Rows) -> tuple[Rows, object]:
    """Run the function on a copy, quietly. Return that copy, and the result or the exception."""
    given = [row[:] for row in board]
    # With its prompt hidden, a call to input() would seem to hang. This way it fails instead.
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        with redirect_stdout(io.StringIO()):
            return given, step(given)
    except (Exception, SystemExit) as error:
        return given, error
    finally:
        sys.stdin = keyboard


def _first_fault(step: Step, wrap: bool) -> list[str]:
    return next(filter(None, (_fault(step, board, wrap) for board in trial_boards(wrap))), [])


def _first_changed_input(step: Step, wrap: bool) -> list[str]:
    for board in trial_boards(wrap):
        given, _ = _call(step, board)
        if given != board:
            advice = "The function changed its input, this board. It must return a new one."
            return ["", advice, "", *draw(board)]
    return []


def _fault(step: Step, board: Rows, wrap: bool) -> list[str]:
    """Report what is wrong with the result for one board, if anything."""
    _, result = _call(step, board)
    rows, cols = len(board), len(board[0])
    size = f"this board of {rows} rows and {cols} columns"
    if isinstance(result, BaseException):
        return [f"On {size}, the function raised {_describe(result)}.", "", *draw(board)]
    if problem := _wrong_shape(result, rows, cols):
        return [f"On {size}, the result has the wrong shape: {problem}.", "", *draw(board)]
    assert isinstance(result, list)

    before = Grid.from_rows(board, wrap=wrap)
    expected, actual = before.step(), Grid.from_rows(result, wrap=wrap)
    if not (wrong := expected ^ actual):
        return []
    first, marks = next(iter(wrong)), str(wrong).replace(ALIVE, "^")
    report = [
        f"The next generation is wrong on {size}.",
        "",
        *_side_by_side(board=before, expected=expected, actual=actual, wrong=marks),
        "",
        *explain(before, first),
        f"The function made it {'alive' if first in actual else 'dead'}.",
    ]
    if len({id(row) for row in result}) < rows:
        report.append("The result's rows are one shared list, as [[False] * cols] * rows makes.")
    return report


def _wrong_shape(result: object, rows: int, cols: int) -> str:
    if not isinstance(result, list):
        found = "None (is a return missing?)" if result is None else f"a {type(result).__name__}"
        return f"expected a list of lists, but got {found}"
    if len(result) != rows:
        return f"expected {rows} rows, but got {len(result)}"
    for number, row in enumerate(result):
        if not isinstance(row, list):
            return f"row {number} is a {type(row).__name__}, not a list"
        if len(row) != cols:
            return f"row {number} has {len(row)} cells, not {cols}"
        for cell in row:
            if cell not in (False, True):
                return f"row {number} holds {cell!r}, not True or False"
    return ""


def _diagnosis(step: Step, wrap: bool) -> list[str]:
    """Name a slip only if it accounts for the result on every board."""
    suspects = slips(wrap)
    for board in trial_boards(wrap):
        _, result = _call(step, board)
        if not suspects or _wrong_shape(result, len(board), len(board[0])):
            return []
        suspects = {name: slip for name, slip in suspects.items() if slip(board) == result}
    return [f"\nEvery result matches a well-known slip:\n{fill(name + '.')}" for name in suspects]


def _describe(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    where = "" if place.filename == __file__ else f" ({place.filename}, line {place.lineno})"
    return f"{type(error).__name__}: {error}{where}"


def _side_by_side(**pictures: object) -> Iterable[str]:
    columns = [[title, *str(picture).splitlines()] for title, picture in pictures.items()]
    width = max(len(line) for column in columns for line in column) + 3
    for parts in zip(*columns, strict=True):
        yield "".join(part.ljust(width) for part in parts).rstrip()
