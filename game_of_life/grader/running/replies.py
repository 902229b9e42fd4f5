"""Turn the child's replies into answers and failures for the judge."""

import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any, Final

from game_of_life.grader.blame import CannotTellError, Cause, Doubt, VerdictError, result_of
from game_of_life.grader.child.calling import caller_for
from game_of_life.grader.child.failures import attempt
from game_of_life.grader.child.messages import Answer, Reply, Task
from game_of_life.grader.child.watch import Watch
from game_of_life.grader.judging.boards import Rows, as_text, from_text
from game_of_life.grader.judging.judge import judge
from game_of_life.grader.judging.stats import judge_stats
from game_of_life.grader.judging.step import CrashError, Step, WrongShapeError
from game_of_life.grader.results import Request, Result, as_sentence

_ONE_SHARED_ROW: Final = (
    "All the rows of the result are one shared list, so changing one row changes them all. "
    "This happens with `[[False] * cols] * rows`. "
    "Write `[[False] * cols for _ in range(rows)]` instead."
)


class UnusableCodeError(Exception):
    """The code cannot be read, or something that we need is missing from it."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(reply.message)
        self.reply = reply


class PythonCode(Step):
    """`send` takes a message for the child, and returns the child's reply."""

    has_slices = True

    def __init__(self, send: Callable[[Any], Reply], request: Request) -> None:
        self.last_reply = Reply("answer")
        self.is_loaded = False
        self._send = send
        self._request = request
        self._deadline = inf  # For all the boards together, in the child's processor time.
        self._answers: list[Answer] = []

    @property
    def doubts(self) -> list[Doubt]:
        doubts = [Doubt(Cause(cause), detail) for cause, detail in self.last_reply.doubts]
        request = self._request
        if not (request.style or request.adapter or request.is_for_stats):
            doubts.append(Doubt(Cause.FORM_NOT_STATED))
        return doubts

    def load(self, task: Task) -> None:
        try:
            self._ask(task)
        except CrashError as error:
            summary = as_sentence(str(error))
            result = Result("error", summary, error.advice, kind_of_failure=error.kind)
            raise VerdictError(result) from None
        self.is_loaded = True
        self._deadline = self.last_reply.seconds + 2 * self._request.seconds

    def judged(self) -> Result:
        if self._request.is_for_stats:
            return judge_stats(lambda calls: self._ask([calls]))

        result = judge(self, self._request)
        if result.verdict == "wrong" and any(each.has_one_shared_row for each in self._answers):
            return replace(result, notes=[*result.notes, _ONE_SHARED_ROW])
        if result.verdict == "pass" and (fault := self._fault_of_style()):
            summary = f"The cells are right, but the function {fault}."
            return replace(result, verdict="wrong", summary=summary, is_certain=True)
        return result

    def answer(self, board: Rows, reuse_last_result: bool) -> Rows:
        answer = Answer(*self._ask([as_text(board), reuse_last_result]))
        self._answers.append(answer)
        return from_text(answer.rows)

    def _fault_of_style(self) -> str:
        if self._request.style != "strict":
            return ""
        if any(each.has_changed_its_input for each in self._answers):
            return "changed its input. It must not do that"
        if any(each.has_reused_its_input for each in self._answers):
            return "returned the lists that it was given. It must return new lists"
        return ""

    def _ask(self, message: Any) -> Any:
        reply = self.last_reply = self._send(message)
        if reply.kind == "timeout":
            if not self.is_loaded:
                raise CannotTellError("It was still loading when its time ran out.")
            summary = as_sentence(reply.message)
            raise VerdictError(Result("timeout", summary, kind_of_failure="timeout"))
        if reply.seconds > self._deadline:
            advice = "Try again with a larger --seconds."
            raise CannotTellError("The code is too slow for us to try every board.", advice)

        if reply.kind == "answer":
            return reply.value
        if reply.kind == "crash":
            raise CrashError(reply.message, reply.value or "", reply.advice)
        if reply.kind == "not a board":
            raise WrongShapeError(reply.message, reply.kind)
        raise UnusableCodeError(reply)


def check_function(function: Callable[..., Any], request: Request) -> Result:
    """Judge a function in the user's own process, with no child and no time limit."""
    code = getattr(function, "__code__", None)
    watch = Watch(os.path.dirname(code.co_filename) if code else os.getcwd())
    caller = caller_for(function, request.style, watch)

    def send(question: list[Any]) -> Reply:
        with redirect_stdout(io.StringIO()):
            return attempt(partial(caller, *question), watch, inf)

    # We hide the prompt of input(), so a call to it would seem to hang. Make it fail instead.
    keyboard, sys.stdin = sys.stdin, io.StringIO()
    try:
        result = result_of(PythonCode(send, request).judged)
    except UnusableCodeError as error:  # Only our own `import numpy` can cause this.
        raise ModuleNotFoundError(f"this needs {error.reply.value}") from None
    finally:
        sys.stdin = keyboard
    return replace(result, wanted_edges=request.edges)
