"""Give one verdict on a Python program, whether it has one step, several or none."""

import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from math import inf
from types import ModuleType
from typing import Any

from game_of_life.grader.finding.program import Program, Subject, code_of
from game_of_life.grader.finding.search import Found, Search
from game_of_life.grader.finding.ways import Way
from game_of_life.grader.judging.judge import judge
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.stand_ins import Sink
from game_of_life.grader.running.watch import WATCH


def on_function(function: Callable[..., Any], request: Request) -> Result:
    """Judge a function in this very process, with no time limit."""
    home = sys.modules.get(getattr(function, "__module__", ""))
    is_at_home = isinstance(home, ModuleType) and code_of(function) and request.style != "strict"
    program = Program({"its module": home} if is_at_home else {})
    subject = Subject(getattr(function, "__name__", "the function"), function)
    search = Search(program, replace(request, name=subject.name, seconds=inf))
    # With its prompt hidden, a call to input() would seem to hang. This way it fails instead.
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        with Sink() as sink, redirect_stdout(sink):
            if request.style == "strict":
                return on_way(search.guesses.strict_way(subject), search.request)
            if steps := search.steps([subject]):
                return on_way(steps[0].way, search.request)
    finally:
        sys.stdin = keyboard
        program.restore()
    summary = f"{subject.name} gave back no next generation, however we gave it a board."
    return Result("unchecked", summary, subject.name)


def on_way(way: Way, request: Request) -> Result:
    name = way.subject.name
    result = judge(way, name, request, 2 * request.seconds)
    if result.verdict != "pass" and (doubt := _doubt(way, result)):
        return Result("unchecked", f"{name} {doubt}. Run it by hand.", name)
    if result.verdict == "error" and result.failed == ["tiny boards"] and way.into:
        # It keeps a board of its own, and only we ever asked for one so small.
        warning = f"{result.summary} Its own board is never so small."
        summary = f"{name} passed on every board that is 3 cells or more each way."
        result = replace(result, verdict="pass", summary=summary, warnings=[warning], details=[])
    if result.marks:
        result = replace(result, style=way.describe())
    if way.shares_rows and result.verdict == "wrong":
        note = "The result's rows are one shared list, as [[False] * cols] * rows makes."
        result = replace(result, notes=[*result.notes, note])
    if result.verdict != "pass":
        return result
    if way.changes_input:
        summary = "The function changed its input, and also returned another board."
        marks = result.marks | {"not_in_place": False}
        return replace(result, verdict="wrong", summary=summary, marks=marks)
    if request.style not in ("any", "strict") and not way.is_native:
        summary = f"The cells are right, but the result is not {way.form.title}."
        return replace(result, verdict="wrong", summary=summary, style=None)
    return result


def _doubt(way: Way, result: Result) -> str:
    """Say why a failure may be ours, though the function does act as a step."""
    if way.is_strict:
        return ""
    if way.is_guessed:
        return "depends on a window, a key or a value that we had to make up"
    if WATCH.has_company:
        return "shares its board with another thread"
    is_driven = way.subject.short_name in way.program.mentioned
    if result.fails_only_later and is_driven and not (way.stays and result.slip):
        return "is right once, but the second time depends on what its caller does in between"
    return ""


def on_steps(steps: list[Found], search: Search) -> tuple[Subject, Result]:
    """Judge each step. If they disagree, go by the one that the program uses, and say so."""
    results = {}
    for step in steps:
        search.on_subject(step.way.subject)
        results[step.way.subject] = on_way(step.way, search.request)
    checked = [step for step in steps if results[step.way.subject].verdict != "unchecked"]
    # What another step calls is a part of that one, and no rival to it.
    parts = {code for step in checked for code in step.called}
    rivals = [step.way.subject for step in checked if step.way.subject.code not in parts]
    rivals = rivals or [step.way.subject for step in checked or steps]
    if _agree(rivals, results):
        return rivals[0], results[rivals[0]]

    used = [each for each in rivals if each.short_name in search.program.mentioned] or rivals
    used = [each for each in used if each.code in search.program.calls] or used
    has_many_files = len({each.file for each in rivals}) > 1
    names = {each: f"{each.file}:{each.name}" if has_many_files else each.name for each in rivals}
    verdicts = ", ".join(f"{names[each]} ({results[each].verdict})" for each in rivals[:5])
    if not _agree(used, results):
        summary = f"Its steps disagree: {verdicts}. To choose one, write FILE:name."
        return used[0], Result("unchecked", summary)
    warning = f"Its steps disagree: {verdicts}. The program uses {names[used[0]]}."
    return used[0], replace(results[used[0]], warnings=[warning, *results[used[0]].warnings])


def _agree(subjects: list[Subject], results: dict[Subject, Result]) -> bool:
    return len({results[each].verdict == "pass" for each in subjects}) == 1
