"""Try one step on every board, and give the verdict."""

import time
from dataclasses import replace
from typing import Final

from game_of_life.grader.blame import CannotTellError
from game_of_life.grader.judging import boards, mistakes
from game_of_life.grader.judging.boards import Rows
from game_of_life.grader.judging.checks import Groups, answered, run_checks
from game_of_life.grader.judging.faults import describe_faults
from game_of_life.grader.judging.mistakes import Mistake
from game_of_life.grader.judging.models import Model, Pair, ignores_neighbours, model_of
from game_of_life.grader.judging.step import DeclinedError, NoAnswerError, Step, TooLongError, Trial
from game_of_life.grader.results import THE_RULE, Request, Result

_EDGES: Final = {
    "dead": "dead edges",
    "wrap": "wrapped edges",
    "border": "a dead border",
    "none": "no edges",
}
_WHAT_THE_CODE_DOES: Final = {
    "dead": "In this code, cells outside the board count as dead.",
    "wrap": "In this code, the edges wrap around: the top row is next to the bottom row.",
    "border": "In this code, no cell is ever born in the first or last row or column.",
}
_NOT_LIFE: Final = (
    "The code does not follow any part of the rule of Life. "
    "So we did not check other things, such as the edges."
)


def judge(step: Step, request: Request, seconds: float) -> Result:
    """Judge a step. All the trials together may use about `seconds` of processor time."""
    try:
        result = _Judge(step, request, seconds).result()
    except TooLongError as error:
        result = Result("timeout", str(error))
    return replace(result, name=step.name, own_file=step.file)


class _Judge:
    def __init__(self, step: Step, request: Request, seconds: float) -> None:
        self._step = step
        self._request = request
        self._deadline = time.process_time() + seconds
        self._soups: list[Pair] = []  # They have live cells on every edge, so they show its kind.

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
        # Its answers do not show a known kind of edge. Use the kind that gives the best score.
        results = [self._result_with("dead")]
        if results[0].verdict != "pass" and self._has_room_for_a_border():
            results.append(self._result_with("border"))
        return max(results, key=lambda result: result.score or 0)

    def _result_without_edges(self) -> Result:
        result, wanted = self._result_with("none"), self._request.edges
        if result.verdict != "pass" or wanted in ("dead", "any"):
            return result
        return replace(
            result,
            verdict="wrong",
            summary=f"{self._step.name} has no edges, but it should have {_EDGES[wanted]}.",
            checks=result.checks | {"edge_cells": False},
            mistake=mistakes.WRONG_EDGE.name,
            fails_only_for_edges=True,
        )

    def _result_with(self, edges: str) -> Result:
        trials = self._run_trials(edges)
        groups = Groups(trials, self._step)
        faults = [trial for trial in trials if _is_fault(trial)]
        if not faults:
            summary = f"{self._step.name} passed on every board, with {_EDGES[edges]}."
            return Result("pass", summary, edges=edges, checks=run_checks(groups, None, edges))

        pairs = answered(groups.plain)
        model = model_of(self._soups + pairs) or model_of(pairs)
        checks = run_checks(groups, model, edges)
        result = describe_faults(faults, trials, edges)
        if pairs and ignores_neighbours(self._soups + pairs):
            result = replace(result, checks=dict.fromkeys(checks, False))
            return _with_mistake(result, mistakes.IGNORES_NEIGHBOURS)
        if pairs and not any(checks[check] for check in THE_RULE):
            # This code is not Life, so it could pass the other checks only by accident.
            checks = dict.fromkeys(THE_RULE, False)
            result = replace(result, notes=[_NOT_LIFE])

        result = replace(
            result, checks=checks, edges=edges, fails_only_later=faults[0].reused_last_result
        )
        if self._step.has_edges and not checks.get("edge_cells"):
            result = replace(result, edges=model.kind if model else None)
        if len(pairs) < len(groups.plain):
            return result  # A common mistake would not explain the boards that got no answer.

        mistake = self._find_mistake(faults, checks, model, edges)
        if mistake and model and model.is_life and result.failed_checks == ["edge_cells"]:
            result = replace(
                result,
                fails_only_for_edges=True,
                advice="To accept this kind of edge too, use --edges any.",
                notes=[_WHAT_THE_CODE_DOES[str(model.kind)]],
            )
        return _with_mistake(result, mistake)

    def _find_mistake(
        self, faults: list[Trial], checks: dict[str, bool], model: Model | None, edges: str
    ) -> Mistake | None:
        fails_a_square = any(boards.is_square(trial.board) for trial in faults)
        if checks.get("non_square") is False and not fails_a_square:
            return mistakes.ONLY_SQUARES
        if faults[0].reused_last_result:
            later = model_of(answered(faults[:1]))
            return mistakes.IN_PLACE if later and later.in_place else None
        return mistakes.mistake_of(model, edges, self._step.is_python) if model else None

    def _run_trials(self, edges: str) -> list[Trial]:
        step = self._step
        if edges == "border" and not self._has_room_for_a_border():
            raise self._cannot_tell("has a board that is too small for a border", "--edges")

        trials = []
        for board in boards.trial_boards(edges, step.size):
            if step.size or boards.is_square(board) or not self._request.only_squares:
                trials.append(self._try(board, edges))
            if time.process_time() > self._deadline:
                raise self._cannot_tell("is too slow for us to try every board", "--seconds")
        reuse_last_result = False
        for board in boards.generations(edges, step.size):
            trials.append(self._try(board, edges, reuse_last_result))
            reuse_last_result = trials[-1].is_right

        declined = sum(isinstance(trial.answer, DeclinedError) for trial in trials)
        if declined > len(trials) / 2:
            raise self._cannot_tell("refused most of our boards", "--size")
        return trials

    def _cannot_tell(self, problem: str, option: str) -> CannotTellError:
        name, file = self._step.name, self._step.file
        advice = f"Try again with a different {option}."
        return CannotTellError(f"{name} {problem}.", advice, name=name, own_file=file)

    def _has_room_for_a_border(self) -> bool:
        return min(self._step.size or boards.SMALL) >= 5

    def _try(self, board: Rows, edges: str, reuse_last_result: bool = False) -> Trial:
        answer: Rows | NoAnswerError
        try:
            answer = self._step.answer(board, reuse_last_result)
        except NoAnswerError as error:
            answer = error
        return Trial(board, boards.next_generation(board, edges), answer, reuse_last_result)


def _is_fault(trial: Trial) -> bool:
    return not trial.is_right and not isinstance(trial.answer, DeclinedError)


def _with_mistake(result: Result, mistake: Mistake | None) -> Result:
    if mistake is None:
        return result
    note = f"All the wrong answers match one common mistake: {mistake.name}. {mistake.explanation}"
    return replace(
        result,
        mistake=mistake.name,
        notes=[note, *result.notes],
        is_certainly_wrong=mistake.is_certain,
    )
