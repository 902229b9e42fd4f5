"""Try one step on every board, and give the verdict and the marks."""

import time
from dataclasses import replace
from typing import Final, NamedTuple, Protocol

from game_of_life.engine import Bounds, Grid
from game_of_life.globals import ALIVE
from game_of_life.grader.judging.models import CONWAY, Model, Pair, is_local, model_of
from game_of_life.grader.judging.trials import (
    SMALL,
    Rows,
    Size,
    describe_size,
    following,
    inside,
    probes,
    size_of,
    story,
    trial_boards,
)
from game_of_life.grader.results import Request, Result
from game_of_life.lessons.explain import explain

_MAX_SHOWN: Final = 20  # Cells a side, of a board in a report.
_EDGES: Final = {
    "dead": "dead edges",
    "wrap": "wrapped edges",
    "border": "a dead border",
    "none": "no edges",
}
# What a report calls the marks.
_ASPECTS: Final = {
    "the rule": ("births", "survival", "deaths", "not_in_place"),
    "the edges": ("edge_cells",),
    "non-square boards": ("non_square",),
    "tiny boards": ("tiny",),
}


class NoAnswerError(Exception):
    """A step gave no board. Its text says why."""


class CrashError(NoAnswerError):
    """The code crashed."""


class MisshapenError(NoAnswerError):
    """What came back is not a board of the expected form and size."""


class DeclinedError(NoAnswerError):
    """This board cannot fairly be asked of this code."""


class EndlessError(Exception):
    """The code was still running when its time was up."""


class Step(Protocol):
    """A student's step, in whatever language and style."""

    @property
    def size(self) -> Size | None:
        """The only size that it knows, if so."""

    @property
    def has_edges(self) -> bool: ...

    def answer(self, board: Rows, carry_on: bool = False) -> Rows:
        """Step a board. To `carry_on` is to go on from the last answer, as a real run would."""


class _Trial(NamedTuple):
    board: Rows
    expected: Rows
    answer: Rows | NoAnswerError
    carried_on: bool

    @property
    def is_right(self) -> bool:
        return self.answer == self.expected


def judge(step: Step, name: str, request: Request, seconds: float) -> Result:
    """Judge a step, in about so many seconds."""
    deadline = time.monotonic() + seconds
    try:
        if not step.has_edges:
            return _without_edges(_judge_as("none", step, name, [], deadline), request.edges)
        soups = _answered([_try(step, board, "dead") for board in probes(step.size or SMALL)])
        kinds = [request.edges]
        if request.edges == "any":
            model = model_of(soups)
            kinds = [model.kind] if model and model.kind else ["dead", "border"]
        results = [_judge_as(kind, step, name, soups, deadline) for kind in kinds]
        return next((each for each in results if each.verdict == "pass"), results[0])
    except EndlessError as error:
        return Result("timeout", str(error), name)


def _without_edges(result: Result, wanted: str) -> Result:
    if result.verdict != "pass" or wanted in ("dead", "any"):
        return result
    return replace(
        result,
        verdict="wrong",
        summary=f"{result.name} has no edges, but it should have {_EDGES[wanted]}.",
        slip="the wrong kind of edge",
        fails_only_for_edges=True,
        marks=result.marks | {"edge_cells": False},
        failed=["the edges"],
    )


def _try(step: Step, board: Rows, edges: str, carry_on: bool = False) -> _Trial:
    try:
        return _Trial(board, following(board, edges), step.answer(board, carry_on), carry_on)
    except NoAnswerError as error:
        return _Trial(board, following(board, edges), error, carry_on)


def _answered(trials: list[_Trial]) -> list[Pair]:
    return [(each.board, each.answer) for each in trials if isinstance(each.answer, list)]


def _judge_as(edges: str, step: Step, name: str, soups: list[Pair], deadline: float) -> Result:
    if edges == "border" and min(step.size or SMALL) < 5:
        return Result("unchecked", "Within its border, its board is too small to try.", name)
    trials = []
    for board in trial_boards(edges, step.size):
        trials.append(_try(step, board, edges))
        if time.monotonic() > deadline:
            return Result("unchecked", f"{name} is too slow to try. Give more --seconds.", name)
    carry_on = False
    for board in story(edges, step.size):
        trials.append(_try(step, board, edges, carry_on))
        carry_on = trials[-1].is_right
    tried = [each for each in trials if not isinstance(each.answer, DeclinedError)]
    if len(tried) < len(trials) / 2:
        return Result("unchecked", f"{name} refused most of our boards. Give --size WxH.", name)

    groups: dict[str, list[_Trial]] = {"plain": [], "non_square": [], "tiny": [], "carried": []}
    for trial in tried:
        groups[_group(trial, step)].append(trial)
    fault = next((each for each in tried if not each.is_right), None)
    plain = _answered(groups["plain"])
    model = (model_of(soups + plain) or model_of(plain)) if fault else None
    marks = _marks(groups, model, edges)
    summary = f"{name} passed on every board, with {_EDGES[edges]}."
    result = _with_marks(Result("pass", summary, name, edges=edges), marks)
    if not fault:
        return result

    result = _with_fault(result, fault, edges)
    kind = model.kind if model else edges if marks.get("edge_cells") else None
    result = replace(result, edges=kind if step.has_edges else "none")
    if fault.carried_on:
        later = model_of(_answered([fault]))
        model = later if later and later.in_place else None
        result = replace(result, fails_only_later=True)
    if model and len(plain) == len(groups["plain"]) and (slip := model.slip(edges)):
        note = f"Every wrong result matches a well-known slip: {slip[0]}. {slip[1]}"
        is_all = model.is_life and result.failed == ["the edges"]
        result = replace(result, slip=slip[0], notes=[note], fails_only_for_edges=is_all)
    return result


def _group(trial: _Trial, step: Step) -> str:
    rows, cols = size_of(trial.board)
    if trial.carried_on:
        return "carried"
    if step.size or not step.has_edges:
        return "plain"
    if min(rows, cols) < 3:
        return "tiny"
    return "plain" if rows == cols else "non_square"


def _marks(groups: dict[str, list[_Trial]], model: Model | None, edges: str) -> dict[str, bool]:
    """Mark each aspect apart. Where a model explains a fault, it costs only the one mark."""
    plain = _answered(groups["plain"])
    if not plain:
        return {}
    marks = _rule_marks(groups["plain"], model)
    is_all_answered = len(plain) == len(groups["plain"])
    if edges != "none":
        is_right = model.kind == edges if model else all(map(_rim_is_right, groups["plain"]))
        marks["edge_cells"] = is_right and is_all_answered

    def is_in_keeping(trial: _Trial) -> bool:
        if isinstance(trial.answer, NoAnswerError):
            return False
        if model:
            return trial.is_right or model.explains(trial.board, trial.answer)
        return trial.is_right

    is_apart = not model.in_place if model else all(marks.values()) or is_local(plain)
    marks["not_in_place"] = is_apart and all(map(is_in_keeping, groups["carried"]))
    for group in ("non_square", "tiny"):
        # A step with other edges is never asked about tiny boards, so it loses nothing there.
        if groups[group] and (group != "tiny" or marks["edge_cells"]):
            marks[group] = all(map(is_in_keeping, groups[group]))
    return marks


def _rule_marks(trials: list[_Trial], model: Model | None) -> dict[str, bool]:
    """Births concern dead cells; survival, those that should live on; deaths, the others."""
    mistakes = set[tuple[bool, bool]]()  # Each is (was alive, should be alive).
    if model:
        mistakes = {(alive, (alive, count) in CONWAY) for alive, count in model.rule ^ CONWAY}
    else:
        for board, expected, answer, _ in trials:
            if isinstance(answer, list) and answer != expected:
                for rows in zip(inside(board), inside(expected), inside(answer), strict=True):
                    cells = zip(*rows, strict=True)
                    mistakes |= {(was, right) for was, right, got in cells if got != right}
    return {
        "births": not mistakes & {(False, True), (False, False)},
        "survival": (True, True) not in mistakes,
        "deaths": (True, False) not in mistakes,
    }


def _rim_is_right(trial: _Trial) -> bool:
    def rim(rows: Rows) -> Rows:
        return [rows[0], rows[-1], *([row[0], row[-1]] for row in rows)]

    return isinstance(trial.answer, list) and rim(trial.answer) == rim(trial.expected)


def _with_marks(result: Result, marks: dict[str, bool]) -> Result:
    held, failed = [], []
    for aspect, names in _ASPECTS.items():
        found = [marks[name] for name in names if name in marks]
        if not all(found):
            failed.append(aspect)
        elif found:
            held.append(aspect)
    return replace(result, marks=marks, held=held, failed=failed)


def _with_fault(result: Result, trial: _Trial, edges: str) -> Result:
    before = Grid.from_rows(trial.board, wrap=edges == "wrap")
    size = describe_size(trial.board)
    is_small = max(before.rows, before.cols) <= _MAX_SHOWN
    if isinstance(trial.answer, NoAnswerError):
        picture = str(before).split() if before and is_small else []
        where = f"On {'this' if picture else 'a' if before else 'an empty'} {size}"
        if isinstance(trial.answer, CrashError):
            summary = f"{where}, {trial.answer}."
            return replace(result, verdict="error", summary=summary, details=picture)
        summary = f"{where}, the result has the wrong shape: {trial.answer}."
        return replace(result, verdict="wrong", summary=summary, details=picture)

    expected, actual = Grid.from_rows(trial.expected), Grid.from_rows(trial.answer)
    wrong = expected ^ actual
    first = next(iter(wrong))
    window = before.edges
    if max(before.rows, before.cols) > 16:  # Four of them must fit side by side.
        top, left = max(first[0] - 7, 0), max(first[1] - 7, 0)
        window = Bounds(top, left, top + 14, left + 14)
    details = _side_by_side(window, board=before, expected=expected, actual=actual, wrong=wrong)
    if window != before.edges:
        details.append(f"(a part, from row {window.top}, column {window.left})")
    if edges == "border" and (first[0] in (0, before.rows - 1) or first[1] in (0, before.cols - 1)):
        details += ["", f"Row {first[0]}, column {first[1]} is on the border, which stays dead."]
    else:
        details += ["", *explain(before, first)]
    details.append(f"The code made it {'alive' if actual[first] else 'dead'}.")
    if trial.carried_on:
        details.append("This board was its own last result: look at what it keeps between steps.")
    summary = f"The next generation is wrong on this {size}."
    return replace(result, verdict="wrong", summary=summary, details=details)


def _side_by_side(window: Bounds, **boards: Grid) -> list[str]:
    columns = []
    for title, board in boards.items():
        rows = str(board).replace(ALIVE, "^" if title == "wrong" else ALIVE).split()
        part = [row[window.left : window.right + 1] for row in rows[window.top : window.bottom + 1]]
        columns.append([title, *part])
    width = max(len(line) for column in columns for line in column) + 3
    lines = zip(*columns, strict=True)
    return ["".join(part.ljust(width) for part in parts).rstrip() for parts in lines]
