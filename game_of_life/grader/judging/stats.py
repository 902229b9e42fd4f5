"""Test whether a student's `Stats` class does what the C++ assignment asks."""

from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest
from typing import Final

from game_of_life.globals import MAX_COLS, MAX_ROWS
from game_of_life.grader.judging.step import CrashError
from game_of_life.grader.results import Result

Calls = list[tuple[int, int, int]]  # The arguments of each call to record().
Letters = dict[tuple[int, int], str]
# This makes a new Stats and makes the calls. It returns what each call returned, and what
# display() then printed the first time and the second time.
UseStats = Callable[[Calls], tuple[list[str], list[str]]]

_LAST_ROW, _LAST_COL = MAX_ROWS - 1, MAX_COLS - 1
_ALPHABET: Final = {divmod(n, MAX_COLS): chr(ord("A") + n) for n in range(26)}
# These cells are born when a World with Blinker(2, 2) is updated 11 times.
_ACROSS: Final = [(3, 1, 1), (3, 3, 1)]
_DOWN: Final = [(2, 2, 1), (4, 2, 1)]
_BLINKER_BIRTHS: Final = (_ACROSS + _DOWN) * 5 + _ACROSS
# For each check: the calls to record() on a new Stats, and the letters that it should then show.
_TRIALS: Final[dict[str, tuple[Calls, Letters]]] = {
    "an empty map": ([], {}),
    "one birth": ([(1, 2, 1)], {(1, 2): "A"}),
    "the corners": (
        [(0, 0, 1), (_LAST_ROW, _LAST_COL, 1)],
        {(0, 0): "A", (_LAST_ROW, _LAST_COL): "A"},
    ),
    "indices past the end": ([(MAX_ROWS, 0, 1), (0, MAX_COLS, 1), (99, 99, 1)], {}),
    "negative indices": ([(-1, 0, 1), (0, -1, 1), (-1, MAX_ROWS + 1, 0)], {}),
    "adding up": ([(4, 3, 1)] * 3 + [(5, 5, 0)], {(4, 3): "C"}),
    "val above 1": ([(2, 1, 5), (3, 1, 2), (3, 1, 2)], {(2, 1): "E", (3, 1): "D"}),
    "the letters": ([(*cell, n) for n, cell in enumerate(_ALPHABET, 1)], _ALPHABET),
    "the cap at Z": (
        [(0, 0, 27), (0, 1, 1000), *[(0, 2, 1)] * 30],
        dict.fromkeys([(0, 0), (0, 1), (0, 2)], "Z"),
    ),
    "a World's births": (_BLINKER_BIRTHS, {(2, 2): "E", (3, 1): "F", (3, 3): "F", (4, 2): "E"}),
}


def judge_stats(use_stats: UseStats) -> Result:
    checks: dict[str, bool] = {}
    faults: list[Result] = []
    for check, (calls, letters) in _TRIALS.items():
        try:
            returned, printed = use_stats(calls)
            fault = _wrong_return(calls, returned) or _wrong_display(calls, letters, printed)
        except CrashError as error:
            fault = Result("error", f"When we checked {check}, {error}.")
        checks[check] = fault is None
        if fault:
            faults.append(fault)

    if faults:
        has_crashed = any(fault.verdict == "error" for fault in faults)
        is_certain = any(checks.values()) and not has_crashed
        return replace(faults[0], checks=checks, is_certain=is_certain)
    notes = []
    if not printed[0].endswith("\n\n"):
        notes = ["In the C++ assignment, display() also prints an empty line after the last row."]
    return Result("pass", "Stats passed every check.", checks=checks, notes=notes)


def _wrong_return(calls: Calls, returned: list[str]) -> Result | None:
    for (row, col, val), value in zip(calls, returned, strict=True):
        is_inside = 0 <= row < MAX_ROWS and 0 <= col < MAX_COLS
        if value != str(is_inside):
            where = "inside" if is_inside else "outside"
            return Result(
                "wrong",
                f"record({row}, {col}, {val}) returned {value}, but that cell is {where} the grid, "
                f"so it should return {is_inside}.",
            )
    return None


def _wrong_display(calls: Calls, letters: Letters, printed: list[str]) -> Result | None:
    when = "on a new Stats"
    if calls:
        shown = ", ".join(f"record{call}" for call in calls[:3]) + " and so on" * (len(calls) > 3)
        when = f"after {shown} on a new Stats"
    rows, cols = range(MAX_ROWS), range(MAX_COLS)
    expected = ["".join(letters.get((row, col), ".") for col in cols) for row in rows]

    for again, text in zip(("", " the second time"), printed, strict=True):
        actual = [line.rstrip()[:40] for line in text.rstrip().splitlines()]
        if not actual:
            summary = "display() printed nothing. It should print its rows, not return them."
            return Result("wrong", summary)
        if actual != expected:
            pairs = zip_longest(["expected", *expected], ["actual", *actual[:20]], fillvalue="")
            lines = [f"{left:{MAX_COLS + 3}}{right}" for left, right in pairs]
            return Result("wrong", f"display() is wrong{again} {when}.", details=lines)
    return None
