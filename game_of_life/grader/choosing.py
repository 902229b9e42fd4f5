"""Choose how to grade a Python program: by an adapter, by a stated name, or by guessing.

Only this file imports `guessing/`, and it does so only when it needs a guess.
"""

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from math import inf
from typing import Any

from game_of_life.grader.blame import result_of
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.functions import Candidate
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.stand_ins import Sink
from game_of_life.grader.running.watch import Watch
from game_of_life.grader.stated.adapter import judge_with_adapter
from game_of_life.grader.stated.named import judge_by_name
from game_of_life.grader.stated.python import judge_python
from game_of_life.grader.stated.strict import StrictStep

# The guesser calls this before it tries a function. The arguments are the function's name, and
# whether that function is certainly the step.
BeforeGuess = Callable[[str, bool], None]


def grade_program(
    loader: Loader, entry: str, request: Request, before_guess: BeforeGuess
) -> Result:
    """Grade the files in the current folder. `entry` is the file to check, or "" for all."""
    if request.adapter:
        return judge_with_adapter(loader, entry, request)

    loader.run_programs(entry)
    if result := judge_by_name(loader, request):
        return result

    with loader.imports.students_modules_hidden():
        from game_of_life.grader.guessing import judge_by_guessing

    before_guess("to find the step", False)
    return replace(result_of(judge_by_guessing, loader, request, before_guess), guessed=True)


def grade_function(function: Callable[..., Any], request: Request) -> Result:
    """Judge a function in the user's own process, with no time limit."""
    candidate = Candidate(getattr(function, "__name__", "the function"), function)
    code = getattr(function, "__code__", None)
    watch = Watch(os.path.dirname(code.co_filename) if code else os.getcwd())
    request = replace(request, name=candidate.name, seconds=inf)

    # We hide the prompt of input(), so a call to it would seem to hang. Make it fail instead.
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        with Sink(watch) as sink, redirect_stdout(sink):
            result = result_of(_judge_function, candidate, request, watch)
    finally:
        sys.stdin = keyboard
    return replace(result, wanted_edges=request.edges)


def _judge_function(candidate: Candidate, request: Request, watch: Watch) -> Result:
    if request.style == "strict":
        return judge_python(StrictStep(candidate, request, watch), request)

    from game_of_life.grader.guessing import judge_function_by_guessing

    return judge_function_by_guessing(candidate, request, watch)
