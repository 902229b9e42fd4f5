"""Work out a step's style from a few boards, then judge it on all of them.

The guess only decides how the code is called. To pass, it must then be right on every board.
"""

import io
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from typing import Final, NamedTuple

from game_of_life.engine import Bounds, Grid
from game_of_life.globals import ALIVE
from game_of_life.lessons.check._forms import MisshapenError, forms
from game_of_life.lessons.check._styles import Answer, Style, Subject, styles
from game_of_life.lessons.check._trials import Rows, probe_boards, slips, trial_boards
from game_of_life.lessons.check.results import Request, Result
from game_of_life.lessons.explain import explain

_ASPECTS: Final = ("the rule", "the edges", "non-square boards", "tiny boards")
_MAX_SHOWN: Final = 15  # Cells a side, of a board in a report.
_MAX_GUESSES: Final = 3


class _Trial(NamedTuple):
    board: Rows
    expected: Rows
    answer: Answer | BaseException

    @property
    def is_right(self) -> bool:
        return isinstance(self.answer, Answer) and self.answer.rows == self.expected


class _Fit(NamedTuple):
    """How well a style suits the code. The greater, the better."""

    is_right: bool
    moves: int  # How many boards came back changed.
    likeness: int
    is_native: bool
    accepts: int  # How many were not refused for their type.


class Sink(io.TextIOWrapper):
    """Takes whatever a student prints, and keeps none of it."""

    def __init__(self) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")  # noqa: SIM115


def judge_step(subjects: list[Subject], request: Request) -> Result:
    """Judge the first subject that acts as a step at all, or else the first."""
    with _undisturbed():
        guesses: list[Style] = []
        for subject in subjects:
            fits = _guess(subject, request)
            if fits and (fits[0][0].moves or not guesses):
                guesses = [fits[0][1], *(style for fit, style in fits[1:] if fit.is_right)]
                if fits[0][0].moves:
                    break
        if not guesses:
            summary = f"We could not see how to give {subjects[0].name} a board."
            advice = "It may take a board, with or without its size; or its class may keep one."
            return Result(request.file, "error", summary, subjects[0].name, notes=[advice])
        results = []
        for style in guesses[:_MAX_GUESSES]:
            results.append(_verdict(style, request))
            if results[-1].verdict == "pass":
                return results[-1]
        return results[0]


def describe_error(error: BaseException) -> str:
    """Name an exception, and the last line of the student's own that led to it."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [
        frame for frame in frames if os.path.dirname(frame.filename) != os.path.dirname(__file__)
    ]
    folder = os.path.dirname(os.path.abspath(theirs[0].filename)) if theirs else ""
    own = [at for at in theirs if os.path.dirname(os.path.abspath(at.filename)) == folder]
    where = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
    text = "".join(traceback.format_exception_only(error)).strip()
    return f"{text[:200]}{where}"


@contextmanager
def _undisturbed() -> Iterator[None]:
    # With its prompt hidden, a call to input() would seem to hang. This way it fails instead.
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        with Sink() as sink, redirect_stdout(sink):
            yield
    finally:
        sys.stdin = keyboard


def _guess(subject: Subject, request: Request) -> list[tuple[_Fit, Style]]:
    """Rank the styles, and stop looking once one suits the code perfectly."""
    fits, boards = list[tuple[_Fit, Style]](), probe_boards(request.size)

    def has_stepped() -> bool:
        return any(fit.moves for fit, _ in fits)

    for form in forms(request.style, [subject.function, subject.owner], has_stepped):
        for style in styles(subject, form, boards[0], knows_size=bool(request.size)):
            fits.append((_fit(style, boards, request.wrap), style))
        if any(fit.is_right and fit.is_native for fit, _ in fits):
            break
    return sorted(fits, key=lambda pair: pair[0], reverse=True)


def _fit(style: Style, boards: list[Rows], wrap: bool) -> _Fit:
    trials = list(_tried(style, iter(boards), wrap))
    answered = [(trial, trial.answer) for trial in trials if isinstance(trial.answer, Answer)]
    moved = [(trial, answer) for trial, answer in answered if answer.rows != trial.board]
    return _Fit(
        is_right=bool(trials) and all(trial.is_right for trial in trials),
        moves=len(moved),
        likeness=sum(
            (1 if got == wanted else -1) * (got or wanted)
            for trial, answer in moved
            for rows in zip(answer.rows, trial.expected, strict=True)
            for got, wanted in zip(*rows, strict=True)
        ),
        is_native=bool(moved) and all(answer.is_native for _, answer in moved),
        accepts=sum(not isinstance(trial.answer, TypeError | AttributeError) for trial in trials),
    )


def _tried(style: Style, boards: Iterator[Rows], wrap: bool) -> Iterator[_Trial]:
    for board in boards:
        if style.is_square and len(board) != len(board[0]):
            continue
        if not style.form.has_edges:
            rim = [False] * (len(board[0]) + 2)
            board = [rim, *([False, *row, False] for row in board), rim]
        try:
            answer: Answer | BaseException = style.step(board)
        except (Exception, SystemExit) as error:
            answer = error
        yield _Trial(board, _grid(board, style, wrap).step().to_rows(), answer)
        if isinstance(answer, MemoryError | RecursionError):  # Each would take long to repeat.
            return


def _grid(rows: Rows, style: Style, wrap: bool) -> Grid:
    return Grid.from_rows(rows, wrap=wrap and style.form.has_edges)


def _verdict(style: Style, request: Request) -> Result:
    wrap, name = request.wrap and style.form.has_edges, style.subject.name
    trials = list(_tried(style, trial_boards(wrap, request.size), wrap))
    answers = [trial.answer for trial in trials if isinstance(trial.answer, Answer)]
    moves = any(isinstance(t.answer, Answer) and t.answer.rows != t.board for t in trials)
    edges = ("wrapped" if wrap else "dead") if style.form.has_edges else "no"
    result = Result(
        request.file, "pass", f"{name} passed on every board, with {edges} edges.", name
    )
    if moves:
        held, failed = _aspects(trials, style.form.has_edges)
        result = replace(result, style=style.describe(answers[-1].source), held=held, failed=failed)

    changed = [t.board for t in trials if isinstance(t.answer, Answer) and t.answer.changed_input]
    advice = ["The function changed its input, and also returned another board."] if changed else []
    if fault := next((trial for trial in trials if not trial.is_right), None):
        result = _with_fault(result, fault, _grid(fault.board, style, wrap))
        is_size = isinstance(fault.answer, IndexError | MisshapenError) and not result.held
        if len(answers) == len(trials) and not moves:
            advice.append("Every board came back unchanged: is a return missing?")
        elif (is_size or not style.form.has_edges) and not request.size:
            hint = "If it knows only one size of board, give --size WxH."
            result = replace(result, summary=f"{result.summary} {hint}")
        elif not moves and request.style == "any":
            advice.append("Its board may be in a form that we do not know, such as cell objects.")
        return _with_slip(replace(result, notes=advice), trials, wrap)
    if changed:
        picture = str(Grid.from_rows(changed[0])).split()
        return replace(result, verdict="wrong", summary=advice[0], details=picture[:_MAX_SHOWN])
    if request.style not in ("any", "strict") and not any(answer.is_native for answer in answers):
        summary = f"The cells are right, but the result is not {style.form.title}."
        return replace(result, verdict="wrong", summary=summary, style=None)
    return result


def _aspects(trials: list[_Trial], has_edges: bool) -> tuple[list[str], list[str]]:
    """Return what held and what failed. A wrong rule spoils the rest, so it then stands alone."""
    held: dict[str, bool] = {}
    rule, edges, non_square, tiny = _ASPECTS
    all_oblong = all(len(trial.board) != len(trial.board[0]) for trial in trials)
    for trial in trials:
        rows, cols = len(trial.board), len(trial.board[0])
        found = {tiny if min(rows, cols) < 3 else non_square: trial.is_right}
        if not has_edges:
            found = {rule: trial.is_right}
        elif min(rows, cols) >= 3 and (rows == cols or all_oblong):
            got = trial.answer.rows if isinstance(trial.answer, Answer) else []
            inner = [[row[1:-1] for row in board[1:-1]] for board in (got, trial.expected)]
            found = {rule: inner[0] == inner[1], edges: trial.is_right}
        for aspect, is_right in found.items():
            held[aspect] = held.get(aspect, True) and is_right
    if not held.get(rule, True):
        return [], [rule] if isinstance(trials[0].answer, Answer) else []
    tried = [aspect for aspect in _ASPECTS if aspect in held]
    return [each for each in tried if held[each]], [each for each in tried if not held[each]]


def _with_fault(result: Result, trial: _Trial, before: Grid) -> Result:
    size = f"board of {before.rows} rows and {before.cols} columns"
    if isinstance(trial.answer, BaseException):
        picture = str(before).split() if before and max(before.edges) < _MAX_SHOWN else []
        where = f"On {'this' if picture else 'a' if before else 'an empty'} {size}"
        if isinstance(trial.answer, MisshapenError):
            summary = f"{where}, the result has the wrong shape: {trial.answer}."
            return replace(result, verdict="wrong", summary=summary, details=picture)
        summary = f"{where}, the code raised {describe_error(trial.answer)}."
        return replace(result, verdict="error", summary=summary, details=picture)

    expected, actual = before.step(), Grid.from_rows(trial.answer.rows)
    wrong = expected ^ actual
    first = next(iter(wrong))
    top, left = (
        max(axis - _MAX_SHOWN // 2, 0) * (max(before.edges) >= _MAX_SHOWN) for axis in first
    )
    window = Bounds(0, 0, _MAX_SHOWN - 1, _MAX_SHOWN - 1).moved(top, left)
    details = _side_by_side(window, board=before, expected=expected, actual=actual, wrong=wrong)
    if window.overlap(before.edges) != before.edges:
        details.append(f"(a part, from row {top}, column {left})")
    details += ["", *explain(before, first)]
    details.append(f"The code made it {'alive' if actual[first] else 'dead'}.")
    if trial.answer.carried_on:
        details.append("This board was its own last result: look at what it keeps between steps.")
    if trial.answer.shares_rows:
        details.append("The result's rows are one shared list, as [[False] * cols] * rows makes.")
    summary = f"The next generation is wrong on this {size}."
    return replace(result, verdict="wrong", summary=summary, details=details)


def _with_slip(result: Result, trials: list[_Trial], wrap: bool) -> Result:
    """Name a slip only if it accounts for every result, tiny boards aside."""
    trials = [trial for trial in trials if min(len(trial.board), len(trial.board[0])) >= 3]
    for slip in slips(wrap) if not all(trial.is_right for trial in trials) else ():
        if all(
            isinstance(t.answer, Answer) and slip.step(t.board) == t.answer.rows for t in trials
        ):
            note = f"Every result matches a well-known slip: {slip.name}. {slip.advice}"
            return replace(result, slip=slip.name, notes=[*result.notes, note])
    return result


def _side_by_side(window: Bounds, **boards: Grid) -> list[str]:
    columns = []
    for title, board in boards.items():
        rows = str(board).replace(ALIVE, "^" if title == "wrong" else ALIVE).split()
        part = [row[window.left : window.right + 1] for row in rows[window.top : window.bottom + 1]]
        columns.append([title, *part])
    width = max(len(line) for column in columns for line in column) + 3
    lines = zip(*columns, strict=True)
    return ["".join(part.ljust(width) for part in parts).rstrip() for parts in lines]
