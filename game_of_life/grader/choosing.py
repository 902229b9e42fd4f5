"""Judge Python by the interface that the teacher states, or else ask the guesser for a step.

This is the only file that imports `guessing/`, and it does so only when it has to.
"""

import inspect
import io
import os
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from math import inf
from typing import Any

from game_of_life.grader.gathering.files import text_of
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.stand_ins import Sink, StandIn
from game_of_life.grader.running.syntax import describe_unreadable
from game_of_life.grader.running.watch import Watch
from game_of_life.grader.stated.adapter import judge_with_adapter
from game_of_life.grader.stated.python import judge_python
from game_of_life.grader.stated.stats import judge_stats
from game_of_life.grader.stated.strict import StrictStep

# It is told a function's name before that is called, and whether that is surely the step.
Announce = Callable[[str, bool], None]


def grade_program(loader: Loader, entry: str, request: Request, announce: Announce) -> Result:
    """Grade the files in this process's folder. `entry` is the one to check, or "" for all."""
    if request.adapter:
        return judge_with_adapter(loader, entry, request)
    if is_stated(request) and (request.name == "Stats" or _defines_step(loader, request)):
        loader.run_programs(entry)
        return _judge_stated(loader, request) or _without_its_step(loader, request)

    # This comes before loading, since a student's own game_of_life.py would then hide ours.
    from game_of_life.grader.guessing import Guesser

    announce("", False)
    loader.run_programs(entry)
    if result := _judge_stated(loader, request):
        return result
    if is_stated(request) and request.name and _look_up(request.name, loader) is None:
        return _without_its_step(loader, request)

    guesser = Guesser.of_program(loader, request, announce)
    results = {}
    for step in guesser.steps():
        announce(step.name, True)
        results[step] = judge_python(step, request)
    stats = _look_up("Stats", loader)
    if results:
        result = guesser.choose(results)
    elif not request.name and _is_own_stats(stats, loader):
        result = judge_stats("Stats", stats, loader.watch, request.seconds)
    else:
        result = guesser.what_it_saw()
    return replace(result, guessed=True)


def grade_function(function: Callable[..., Any], request: Request) -> Result:
    """Judge a function in this very process, with no time limit."""
    name = getattr(function, "__name__", "the function")
    code = getattr(function, "__code__", None)
    watch = Watch(os.path.dirname(code.co_filename) if code else os.getcwd())
    request = replace(request, name=name, seconds=inf)
    # With its prompt hidden, a call to input() would seem to hang. This way it fails instead.
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        with Sink(watch) as sink, redirect_stdout(sink):
            if request.style == "strict":
                return judge_python(StrictStep(name, function, None, request, watch), request)

            from game_of_life.grader.guessing import Guesser

            with Guesser.of_function(function, request, watch) as guesser:
                steps = guesser.steps()
                return judge_python(steps[0], request) if steps else guesser.what_it_saw()
    finally:
        sys.stdin = keyboard


def is_stated(request: Request) -> bool:
    return bool(request.adapter) or request.style == "strict" or request.name == "Stats"


def _defines_step(loader: Loader, request: Request) -> bool:
    owner, _, name = (request.name or "step").rpartition(".")
    indent = r"\s+" if owner else ""
    definition = re.compile(rf"(?m)^{indent}def +{name} *\(")
    return any(definition.search(text_of(file)) for file in loader.programs())


def _judge_stated(loader: Loader, request: Request) -> Result | None:
    """Judge a Stats class that the teacher names, or a strict step. If there is none, say None."""
    named = _look_up(request.name, loader)
    if _is_own_stats(named, loader, needs_methods=request.name != "Stats"):
        return judge_stats(request.name, named, loader.watch, request.seconds)
    if request.style != "strict":
        return None

    results = [judge_python(step, request) for step in _strict_steps(loader, request)]
    if len({result.verdict == "pass" for result in results}) > 1:
        verdicts = ", ".join(f"{result.file} ({result.verdict})" for result in results[:5])
        return Result("unchecked", f"Its steps disagree: {verdicts}. Check the file that you want.")
    return results[0] if results else None


def _strict_steps(loader: Loader, request: Request) -> list[StrictStep]:
    """List the functions of the stated name. In a folder, several files may have one."""
    name = request.name or "step"
    class_name = name.rpartition(".")[0]
    owner = _look_up(class_name, loader)
    functions = []
    for module in loader.modules.values():
        function = _attribute(module, name)
        is_wanted = bool(request.name) or _is_own(function, loader)
        if callable(function) and not isinstance(function, type) and is_wanted:
            functions.append(function)
    if len(loader.modules.keys() - loader.imported) == 1:
        functions = functions[:1]  # The main program's comes first, and the others serve it.
    return [
        StrictStep(name, function, owner, request, loader.watch, loader.doubtful)
        for function in dict.fromkeys(functions)
    ]


def _without_its_step(loader: Loader, request: Request) -> Result:
    for file, error in loader.unreadable.items():
        return replace(describe_unreadable(file, error), file=file)
    name = request.name or "step"
    value = _look_up(name, loader)
    may_be_missing = loader.imports.missing and name in loader.mentioned
    if name in loader.doubtful or may_be_missing or isinstance(value, StandIn):
        return Result("unchecked", f"We could not load {name} as a real run would. Run it by hand.")
    if value is not None and not callable(value):
        return Result("error", f"Once it has loaded, its {name} is {value!r:.40}, not a function.")
    summary = f"It has no {'class' if name == 'Stats' else 'function'} of its own named {name!r}."
    return Result("error", summary, nothing_found=True)


def _look_up(name: str, loader: Loader) -> Any:
    for module in loader.modules.values():
        if (found := _attribute(module, name)) is not None:
            return found
    return None


def _attribute(holder: Any, name: str) -> Any:
    """Follow a name such as `Game.step`. Return None if there is no such thing."""
    for part in name.split("."):
        holder = getattr(holder, part, None)
    return holder


def _is_own(value: Any, loader: Loader) -> bool:
    names = [module.__name__ for module in loader.modules.values()]
    return getattr(value, "__module__", None) in names


def _is_own_stats(kind: Any, loader: Loader, needs_methods: bool = True) -> bool:
    """Our own Stats is not the student's work, even by inheritance."""
    if not inspect.isclass(kind) or not _is_own(kind, loader):
        return False
    if needs_methods and not hasattr(kind, "record"):
        return False
    methods = [getattr(kind, name) for name in ("record", "display") if hasattr(kind, name)]
    return all(_is_own(method, loader) for method in methods)
