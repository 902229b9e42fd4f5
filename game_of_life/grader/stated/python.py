"""What every step in Python shares: a time limit, and the reasons to doubt a failure."""

from abc import abstractmethod
from collections.abc import Collection
from dataclasses import replace
from types import CodeType, FrameType
from typing import Any

from game_of_life.grader.judging.boards import Rows, size_of
from game_of_life.grader.judging.judge import judge
from game_of_life.grader.judging.slips import CERTAIN_SLIPS, IGNORES_NEIGHBOURS
from game_of_life.grader.judging.step import (
    CrashError,
    DeclinedError,
    Step,
    TooLongError,
    WrongShapeError,
    read_rows,
)
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.loading import is_function
from game_of_life.grader.running.stand_ins import NOT_INSTALLED, StandIn
from game_of_life.grader.running.watch import Stopped, Watch, on_each


class PythonStep(Step):
    """A subclass says how to call the code."""

    style: str  # How it is called, in words.

    def __init__(
        self, name: str, request: Request, watch: Watch, doubtful: Collection[str] = ()
    ) -> None:
        self.name = name
        self.size = request.size
        self.watch = watch
        self.file = ""
        self.called: list[CodeType] = []  # The student's functions that a step runs, in order.
        self.entered: list[CodeType] = []  # Those of them that none of the others called.
        self.warnings: list[str] = []
        self.shares_rows = False
        self._seconds = request.seconds
        self._doubtful = doubtful  # The variables that loading may have spoilt.
        self._made_up: set[str] = set()
        self._has_been_traced = False
        self._last_answer: Any = None

    @abstractmethod
    def call(self, board: Rows, carry_on: bool) -> Rows:
        """Run the student's code, and read its answer."""

    def answer(self, board: Rows, carry_on: bool = False) -> Rows:
        try:
            with self.watch.limit(self._seconds) as limit:
                if self._has_been_traced:
                    return self.call(board, carry_on)
                self._has_been_traced = True  # Tracing is slow, so it is done only once.
                with on_each("call", self._note_call):
                    return self.call(board, carry_on)
        except Stopped as stop:
            raise TooLongError(self.watch.describe_timeout(stop, self._seconds)) from None
        except (DeclinedError, WrongShapeError):
            raise
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            if isinstance(error, KeyboardInterrupt) and not self.watch.is_started:
                raise  # This is the user's own process, and their own Ctrl-C.
            raise CrashError(self.describe_crash(error)) from None
        finally:
            self._made_up |= limit.made_up

    def _note_call(self, frame: FrameType, _: object) -> None:  # pragma: no cover
        code = frame.f_code
        if code in self.called or not is_function(code) or not self.watch.file_of(code):
            return
        caller = frame.f_back
        while caller and not self.watch.file_of(caller.f_code):
            caller = caller.f_back
        self.called.append(code)
        if caller is None:
            self.entered.append(code)

    def lists_to_give(self, board: Rows, carry_on: bool) -> Rows:
        """To carry on, hand back the very lists that the code returned. It may be reusing them."""
        last: Rows = self._last_answer
        if not carry_on or not all(isinstance(part, list) for part in (last, *last)):
            return [list(row) for row in board]
        for row, cells in zip(last, board, strict=True):
            row[:] = cells  # It may have answered with 0 and 1.
        return last

    def read(self, answer: Any, board: Rows) -> Rows:
        """Read an answer that should be rows of bool, or of 0 and 1."""
        self._last_answer = answer
        self.note_answer(answer)
        return read_rows(answer, size_of(board))

    def note_answer(self, answer: Any) -> None:
        if isinstance(answer, StandIn):
            bool(answer)  # A stand-in takes note whenever its value is asked for.
        elif isinstance(answer, list) and len(answer) > 1 and isinstance(answer[0], list):
            self.shares_rows |= answer[0] is answer[-1]

    def describe_crash(self, error: BaseException) -> str:
        return f"the code raised {self.watch.describe_error(error)}"

    def broken_promise(self) -> Result | None:
        """If the cells are right, is there still something that the teacher's --style forbids?"""
        return None

    def doubt(self, result: Result) -> str:
        """Say why a failure may be ours. If it cannot be, return ""."""
        if self._made_up:
            return f"it depends on {min(self._made_up)}"
        used = {name for code in self.called for name in code.co_names}
        doubtful = used.intersection(self._doubtful)
        if doubtful and result.slip not in CERTAIN_SLIPS:
            return f"it uses {min(doubtful)}, which we could not set as a real run would"
        return ""


def judge_python(step: PythonStep, request: Request) -> Result:
    result = replace(judge(step, request, 2 * request.seconds), file=step.file)
    if result.verdict not in ("pass", "unchecked") and (doubt := step.doubt(result)):
        advice = "Run it by hand."
        if doubt.endswith(NOT_INSTALLED):
            advice = "If that is a library, install it and check again."
        summary = f"We could not judge {step.name}: {doubt}. {advice}"
        return Result("unchecked", summary, step.name, step.file)

    result = replace(result, style=step.style if result.marks else None, warnings=step.warnings)
    if result.verdict == "pass":
        if broken := step.broken_promise():
            marks = result.marks | broken.marks
            return replace(result, verdict="wrong", summary=broken.summary, marks=marks)
    elif result.verdict == "wrong":
        if step.shares_rows:
            note = "The result's rows are one shared list, as [[False] * cols] * rows makes."
            result = replace(result, notes=[*result.notes, note])
        if not result.marks or result.slip == IGNORES_NEIGHBOURS.name:
            result = replace(result, summary=result.summary + _where_to_look(step))
    return result


def _where_to_look(step: PythonStep) -> str:
    """A missing return or a stub has no traceback, so name the functions that were called."""
    places = []
    for code in step.entered:
        if not code.co_name.startswith("__"):
            file = step.watch.file_of(code)
            places.append(f"{code.co_qualname} ({file}, line {code.co_firstlineno})")
    return f" Look at {', '.join(places[:3])}." if places else ""
