"""Judge the functions that behave like a step, and choose the result that describes the program."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game_of_life.grader.blame import CannotTellError, result_of
from game_of_life.grader.guessing._no_step import explain_no_step, is_meant_as_the_step
from game_of_life.grader.guessing._program import Program
from game_of_life.grader.guessing._search import Search
from game_of_life.grader.guessing._step import GuessedStep
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.functions import Candidate, look_up
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.watch import Watch
from game_of_life.grader.stated.python import PythonStep, judge_python
from game_of_life.grader.stated.stats import is_own_stats, judge_stats
from game_of_life.grader.stated.strict import StrictStep


class _Judged(NamedTuple):
    """A function that behaves like a step, and the judge's result for it."""

    candidate: Candidate
    step: PythonStep
    result: Result


def judge_by_guessing(
    loader: Loader, request: Request, before_guess: Callable[[str, bool], None]
) -> Result:
    """Judge a program that has been loaded."""
    program = Program(loader.watch, loader.modules, loader)
    search = Search(program, request)
    search.before_trying = lambda candidate: before_guess(
        candidate.name, is_meant_as_the_step(candidate, search)
    )
    candidates = program.named(request.name) if request.name else program.candidates()

    judged = []
    for candidate, step in _find_steps(candidates, search):
        before_guess(step.name, True)
        judged.append(_Judged(candidate, step, result_of(judge_python, step, request)))
    if judged:
        return _choose(judged, loader, search)

    for stats in look_up("Stats", loader.modules.values())[:1]:
        is_stats = hasattr(stats.function, "record") and is_own_stats(stats.function, loader)
        if is_stats and not request.name:
            return judge_stats("Stats", stats.function, loader.watch, request.seconds)
    return explain_no_step(candidates, search)


def judge_function_by_guessing(candidate: Candidate, request: Request, watch: Watch) -> Result:
    """Judge one function in the user's own process. Afterwards its module is as it was before."""
    module = sys.modules.get(getattr(candidate.function, "__module__", ""))
    program = Program(watch, {"its module": module} if module and candidate.code else {})
    search = Search(program, request)
    try:
        for _, step in _find_steps([candidate], search):
            return judge_python(step, request)
        return explain_no_step([candidate], search)
    finally:
        program.restore()


def _find_steps(candidates: list[Candidate], search: Search) -> list[tuple[Candidate, PythonStep]]:
    program, request = search.program, search.request
    attempts = search.steps(candidates)
    if request.style != "strict":
        return [(each.plan.candidate, GuessedStep(each, program, request)) for each in attempts]

    # The teacher has said how to call the step, so we only guess which function it is.
    program.restore()
    found = [attempt.plan.candidate for attempt in attempts]
    if not found:
        found = [each for each in candidates if is_meant_as_the_step(each, search)][:1]
    unreliable = program.unreliable_globals
    return [(each, StrictStep(each, request, program.watch, unreliable)) for each in found]


def _choose(judged: list[_Judged], loader: Loader, search: Search) -> Result:
    """Choose one result. If the steps disagree, choose the step that the program uses."""
    program = search.program
    judged = _prefer(judged, lambda each: each.result.verdict != "unchecked")
    # A function that another step calls is only a part of that step.
    parts = set()
    for each in judged:
        parts |= each.step.calls.keys() - {each.candidate.code}
    rivals = _prefer(judged, lambda each: each.candidate.code not in parts)
    if _agree(rivals):
        if search.request.name or program.mentions(rivals[0].candidate):
            return rivals[0].result
        return _result_of_unused_step(rivals[0], loader)

    used = _prefer(rivals, lambda each: program.mentions(each.candidate))
    used = _prefer(used, lambda each: each.candidate.code in program.calls)
    has_several_files = len({each.step.file for each in rivals}) > 1

    def name_of(step: PythonStep) -> str:
        return f"{step.file}:{step.name}" if has_several_files else step.name

    verdicts = ", ".join(f"{name_of(each.step)} ({each.result.verdict})" for each in rivals[:5])
    disagreement = f"Its steps disagree: {verdicts}."
    if not _agree(used):
        raise CannotTellError(disagreement, "To choose one, write FILE:name.")
    _, step, result = used[0]
    warning = f"{disagreement} The program uses {name_of(step)}."
    return replace(result, warnings=[warning, *result.warnings])


def _prefer(judged: list[_Judged], test: Callable[[_Judged], bool]) -> list[_Judged]:
    """Keep only those that pass the test. If none does, keep them all."""
    return list(filter(test, judged)) or judged


def _agree(judged: list[_Judged]) -> bool:
    return len({each.result.verdict == "pass" for each in judged}) == 1


def _result_of_unused_step(judged: _Judged, loader: Loader) -> Result:
    """The program never calls this step. It may play the game with code that we cannot test."""
    candidate, step, result = judged
    remark = f"The program runs without calling {step.name}."
    if result.verdict == "pass" and loader.was_stopped:
        return replace(result, warnings=[*result.warnings, remark])
    is_spare_method = candidate.owner and loader.calls
    if result.verdict != "pass" and result.checks and (loader.was_stopped or is_spare_method):
        advice = f"If you still want to check that function, write FILE:{step.name}."
        raise CannotTellError(remark, advice, own_file=result.own_file)
    return result
