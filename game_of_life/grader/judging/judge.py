"""Try one step on every board, and give the verdict."""

import time
from dataclasses import replace
from typing import Final

from game_of_life.grader.judging import boards, slips
from game_of_life.grader.judging.boards import Rows
from game_of_life.grader.judging.faults import with_fault
from game_of_life.grader.judging.marks import Groups, answered, give_marks, with_marks
from game_of_life.grader.judging.models import Model, Pair, ignores_neighbours, model_of
from game_of_life.grader.judging.step import DeclinedError, NoAnswerError, Step, TooLongError, Trial
from game_of_life.grader.results import Request, Result

_EDGES: Final = {
    "dead": "dead edges",
    "wrap": "wrapped edges",
    "border": "a dead border",
    "none": "no edges",
}


class _CannotJudgeError(Exception):
    """Too few boards could be tried. Its text says why."""


def judge(step: Step, request: Request, seconds: float) -> Result:
    """Judge a step, in about so many seconds of this process's own processor time."""
    try:
        return _Judge(step, request, seconds).result()
    except TooLongError as error:
        return Result("timeout", str(error), step.name)
    except _CannotJudgeError as error:
        return Result("unchecked", str(error), step.name)


class _Judge:
    def __init__(self, step: Step, request: Request, seconds: float) -> None:
        self._step = step
        self._request = request
        self._deadline = time.process_time() + seconds
        self._soups: list[Pair] = []  # Their rims are busy, so they show the kind of edge.

    def result(self) -> Result:
        if not self._step.has_edges:
            return self._result_without_edges()
        soups = boards.probes(self._step.size or boards.SMALL)
        self._soups = answered([self._try(board, "dead") for board in soups])
        if self._request.edges != "any":
            return self._result_with(self._request.edges)

        model = model_of(self._soups)
        if model and model.kind:
            return self._result_with(model.kind)
        # Its answers show no one kind of edge, so it gets whichever serves it better.
        results = [self._result_with("dead")]
        if results[0].verdict != "pass" and self._has_room_for_a_border():
            results.append(self._result_with("border"))
        return max(results, key=lambda result: result.score or 0)

    def _result_without_edges(self) -> Result:
        result, wanted = self._result_with("none"), self._request.edges
        if result.verdict != "pass" or wanted in ("dead", "any"):
            return result
        summary = f"{result.name} has no edges, but it should have {_EDGES[wanted]}."
        result = with_marks(result, result.marks | {"edge_cells": False})
        result = replace(result, slip=slips.WRONG_EDGE, fails_only_for_edges=True)
        return replace(result, verdict="wrong", summary=summary)

    def _result_with(self, edges: str) -> Result:
        trials = self._run_trials(edges)
        groups = Groups(trials, self._step)
        summary = f"{self._step.name} passed on every board, with {_EDGES[edges]}."
        result = Result("pass", summary, self._step.name, edges=edges)
        faults = [trial for trial in trials if _is_fault(trial)]
        if not faults:
            return with_marks(result, give_marks(groups, None, edges))

        result = with_fault(result, faults[0], edges)
        pairs = answered(groups.plain)
        model = model_of(self._soups + pairs) or model_of(pairs)
        marks = give_marks(groups, model, edges)
        if ignores_neighbours(self._soups + pairs):
            result = with_marks(replace(result, edges=None), dict.fromkeys(marks, False))
            return _with_slip(result, slips.IGNORES_NEIGHBOURS if pairs else None)

        result = with_marks(result, marks)
        result = replace(result, fails_only_later=faults[0].carried_on)
        if self._step.has_edges and not marks.get("edge_cells"):
            result = replace(result, edges=model.kind if model else None)
        if len(pairs) < len(groups.plain):
            return result  # A slip would not explain the boards that got no answer.
        slip = self._slip(faults, marks, model, edges)
        if slip and model and model.is_life and result.failed == ["the edges"]:
            result = replace(result, fails_only_for_edges=True)
        return _with_slip(result, slip)

    def _slip(
        self, faults: list[Trial], marks: dict[str, bool], model: Model | None, edges: str
    ) -> slips.Slip | None:
        fails_a_square = any(boards.is_square(trial.board) for trial in faults)
        if marks.get("non_square") is False and not fails_a_square:
            return slips.ONLY_SQUARES
        if faults[0].carried_on:
            later = model_of(answered(faults[:1]))
            return slips.IN_PLACE if later and later.in_place else None
        return slips.slip_of(model, edges, self._step.is_python) if model else None

    def _run_trials(self, edges: str) -> list[Trial]:
        step = self._step
        if edges == "border" and not self._has_room_for_a_border():
            raise _CannotJudgeError("Within its border, its board is too small to try.")

        trials = []
        for board in boards.trial_boards(edges, step.size):
            if step.size or boards.is_square(board) or not self._request.only_squares:
                trials.append(self._try(board, edges))
            if time.process_time() > self._deadline:
                raise _CannotJudgeError(f"{step.name} is too slow to try. Give more --seconds.")
        carry_on = False
        for board in boards.generations(edges, step.size):
            trials.append(self._try(board, edges, carry_on))
            carry_on = trials[-1].is_right

        declined = sum(isinstance(trial.answer, DeclinedError) for trial in trials)
        if declined > len(trials) / 2:
            raise _CannotJudgeError(f"{step.name} refused most of our boards. Give --size WxH.")
        return trials

    def _has_room_for_a_border(self) -> bool:
        return min(self._step.size or boards.SMALL) >= 5

    def _try(self, board: Rows, edges: str, carry_on: bool = False) -> Trial:
        expected = boards.following(board, edges)
        try:
            return Trial(board, expected, self._step.answer(board, carry_on), carry_on)
        except NoAnswerError as error:
            return Trial(board, expected, error, carry_on)


def _is_fault(trial: Trial) -> bool:
    return not trial.is_right and not isinstance(trial.answer, DeclinedError)


def _with_slip(result: Result, slip: slips.Slip | None) -> Result:
    if slip is None:
        return result
    note = f"Every wrong result matches a well-known slip: {slip.name}. {slip.advice}"
    return replace(result, slip=slip.name, notes=[note])
