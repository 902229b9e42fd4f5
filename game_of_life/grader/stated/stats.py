"""Test whether a student's `Stats` class does what the C++ assignment asks."""

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import zip_longest
from typing import Any, Final

from game_of_life import Blinker, World
from game_of_life.globals import MAX_COLS, MAX_ROWS
from game_of_life.grader.blame import check_blame
from game_of_life.grader.results import Result
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.watch import Stopped, Watch

STATS_STYLE: Final = "a Stats class"

_LAST_ROW, _LAST_COL = MAX_ROWS - 1, MAX_COLS - 1
_ALPHABET: Final = {divmod(n, MAX_COLS): chr(ord("A") + n) for n in range(26)}
# For each check: the calls to record() on a new Stats, and the letters that it should then show.
_TRIALS: Final[dict[str, tuple[list[tuple[int, int, int]], dict[tuple[int, int], str]]]] = {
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
}
_BLINKER_MAP: Final = {(2, 2): "E", (3, 1): "F", (3, 3): "F", (4, 2): "E"}


class _FaultError(Exception):
    """The class failed a check. The arguments are a summary, and then any lines of detail."""


def is_own_stats(kind: Any, loader: Loader) -> bool:
    """Return False if the student has only imported our Stats, or inherited its methods."""
    if not isinstance(kind, type):
        return False
    parts = [kind, getattr(kind, "record", kind), getattr(kind, "display", kind)]
    return all(map(loader.is_own, parts))


def judge_stats(name: str, kind: Any, watch: Watch, seconds: float) -> Result:
    try:
        with watch.limit(seconds) as limit:
            result = _judge(name, kind, watch)
    except Stopped as stop:
        result = Result("timeout", watch.describe_timeout(stop, seconds), name, style=STATS_STYLE)
    return check_blame(result, limit.doubts)


def _judge(name: str, kind: Callable[[], Any], watch: Watch) -> Result:
    checks: dict[str, bool] = {}
    faults: dict[str, BaseException] = {}
    for check in (*_TRIALS, "a World's births"):
        try:
            if check in _TRIALS:
                _try_calls(kind(), *_TRIALS[check])
            else:
                _try_world(kind())
        except (Exception, SystemExit) as error:
            faults[check] = error
        checks[check] = check not in faults

    result = Result("pass", f"{name} passed every check.", name, style=STATS_STYLE, checks=checks)
    if not faults:
        if _displayed(kind()).endswith("\n\n"):
            return result
        note = "In the C++ assignment, display() also prints an empty line after the last row."
        return replace(result, notes=[note])

    check, fault = next(iter(faults.items()))
    if isinstance(fault, _FaultError):
        summary, *details = fault.args
        return replace(result, verdict="wrong", summary=summary, details=details)
    summary = f"When we checked {check}, the code raised {watch.describe_error(fault)}."
    return replace(result, verdict="error", summary=summary)


def _try_calls(
    stats: Any, calls: list[tuple[int, int, int]], letters: dict[tuple[int, int], str]
) -> None:
    for row, col, val in calls:
        is_inside = 0 <= row < MAX_ROWS and 0 <= col < MAX_COLS
        if (returned := stats.record(row, col, val)) != is_inside:
            raise _FaultError(
                f"record({row}, {col}, {val}) returned {returned!r:.40}, but that cell is "
                f"{'inside' if is_inside else 'outside'} the grid, so it should return {is_inside}."
            )
    shown = ", ".join(f"record{call}" for call in calls[:3]) + " and so on" * (len(calls) > 3)
    _compare(stats, letters, f"after {shown} on a new Stats" if calls else "on a new Stats")


def _try_world(stats: Any) -> None:
    world = World(stats=stats)
    world.add_life(Blinker(2, 2))
    for _ in range(11):
        world.update()
    _compare(stats, _BLINKER_MAP, "after a World with Blinker(2, 2) has been updated 11 times")


def _compare(stats: Any, letters: dict[tuple[int, int], str], when: str) -> None:
    rows, cols = range(MAX_ROWS), range(MAX_COLS)
    expected = ["".join(letters.get((row, col), ".") for col in cols) for row in rows]
    for again in ("", " the second time"):
        actual = [line.rstrip()[:40] for line in _displayed(stats).rstrip().splitlines()]
        if not actual:
            raise _FaultError(
                "display() printed nothing. It should print its rows, not return them."
            )
        if actual != expected:
            pairs = zip_longest(["expected", *expected], ["actual", *actual[:20]], fillvalue="")
            lines = (f"{left:{MAX_COLS + 3}}{right}" for left, right in pairs)
            raise _FaultError(f"display() is wrong{again} {when}.", *lines)


class _Page(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text[:10_000]) if self.tell() < 10_000 else len(text)


def _displayed(stats: Any) -> str:
    with redirect_stdout(_Page()) as page:
        stats.display()
    return page.getvalue()
