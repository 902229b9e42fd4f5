"""Find and judge what the teacher asked for by name: a Stats class, or a strict step."""

import re
from typing import Any

from game_of_life.grader.blame import CannotTellError, result_of
from game_of_life.grader.gathering.files import text_of
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.functions import Candidate, look_up
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.stand_ins import StandIn
from game_of_life.grader.stated.python import judge_python
from game_of_life.grader.stated.stats import is_own_stats, judge_stats
from game_of_life.grader.stated.strict import StrictStep


def judge_by_name(loader: Loader, request: Request) -> Result | None:
    """Judge a program that has been loaded. Return None if we must guess which is its step."""
    result = _judge(loader, request)
    has_no_fault = result is not None and result.verdict not in ("wrong", "error")
    if has_no_fault or not request.is_stated or not loader.reload_without_main_blocks():
        return result

    # The program's main block may have spoilt something, for example with `sum = 0`. A teacher
    # who imports the program would not run that block, so give the better of the two results.
    results = filter(None, [_judge(loader, request), result])
    return max(results, key=lambda each: (each.score or 0, each.verdict == "wrong"), default=None)


def _judge(loader: Loader, request: Request) -> Result | None:
    name = request.name or "step"
    candidates = look_up(name, loader.modules.values())
    value = candidates[0].function if candidates else None

    is_stats = name == "Stats" or hasattr(value, "record")
    if request.name and is_stats and is_own_stats(value, loader):
        return result_of(judge_stats, name, value, loader.watch, request.seconds)
    if request.style == "strict" and (steps := _own_functions(candidates, loader, request)):
        return _judge_strict(steps, loader, request)

    if not request.is_stated:
        return None
    if name == "Stats" or (request.name and value is None) or _has_a_def(name, loader):
        return _verdict_on_missing(name, value, loader)
    return None


def _own_functions(found: list[Candidate], loader: Loader, request: Request) -> list[Candidate]:
    """List each different function once. In a folder, several files may have one of this name."""
    by_function: dict[Any, Candidate] = {}
    for candidate in found:
        function = candidate.function
        is_function = callable(function) and not isinstance(function, type)
        if is_function and (request.name or loader.is_own(function)):
            by_function.setdefault(function, candidate)

    functions = list(by_function.values())
    main_programs = loader.modules.keys() - loader.imported_files
    if len(main_programs) == 1:
        return functions[:1]  # The main program was loaded first. The other files only help it.
    return functions


def _judge_strict(functions: list[Candidate], loader: Loader, request: Request) -> Result:
    results = []
    for function in functions:
        step = StrictStep(function, request, loader.watch, loader.unreliable_globals)
        results.append(result_of(judge_python, step, request))

    if len({result.verdict == "pass" for result in results}) > 1:
        verdicts = ", ".join(f"{result.own_file} ({result.verdict})" for result in results[:5])
        raise CannotTellError(
            f"Several files have a step, and they disagree: {verdicts}.",
            "Check the one file that you want.",
        )
    return results[0]


def _has_a_def(name: str, loader: Loader) -> bool:
    """Return True if the text of some file defines this function or method."""
    owner, _, short_name = name.rpartition(".")
    indent = r"\s+" if owner else ""
    definition = re.compile(rf"(?m)^{indent}def +{short_name} *\(")
    return any(definition.search(text_of(file)) for file in loader.programs())


def _verdict_on_missing(name: str, value: object, loader: Loader) -> Result:
    """Explain why the program has no usable function or class with this name."""
    loader.check_readable(loader.unreadable)
    may_be_in_a_library = loader.imports.missing and name in loader.mentioned_names
    if name in loader.unreliable_globals or may_be_in_a_library or isinstance(value, StandIn):
        raise CannotTellError(f"We could not load {name} as a normal run would.")
    if value is not None and not callable(value):
        summary = f"After the program has loaded, its {name} is {value!r:.40}, not a function."
        return Result("error", summary)
    kind = "class" if name == "Stats" else "function"
    return Result("error", f"It has no {kind} of its own named {name!r}.", nothing_found=True)
