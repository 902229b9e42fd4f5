"""What all steps in Python share: a time limit, and a record of what we did to them."""

from abc import abstractmethod
from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import replace
from math import inf
from types import CodeType
from typing import Any

from game_of_life.grader.blame import Cause, Doubt, check_blame
from game_of_life.grader.judging.boards import Rows, size_of
from game_of_life.grader.judging.judge import judge
from game_of_life.grader.judging.mistakes import IGNORES_NEIGHBOURS
from game_of_life.grader.judging.step import (
    CrashError,
    NoAnswerError,
    Step,
    TooLongError,
    read_rows,
)
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.functions import Calls, recording_calls
from game_of_life.grader.running.stand_ins import StandIn, may_come_from_our_surroundings
from game_of_life.grader.running.watch import Stopped, Watch


class PythonStep(Step):
    """A subclass defines `call`, which says how to call the student's code."""

    style: str  # How the code is called, in words.

    def __init__(
        self, name: str, request: Request, watch: Watch, unreliable_globals: Collection[str]
    ) -> None:
        self.name = name
        self.size = request.size
        self.watch = watch
        self.calls: Calls = {}  # The student's functions that one step runs, in order.
        self.warnings: list[str] = []
        self.shares_rows = False
        self._seconds = request.seconds
        self._unreliable_globals = unreliable_globals
        self._is_first_board = True
        self._last_answer: Any = None

    @abstractmethod
    def call(self, board: Rows, reuse_last_result: bool) -> Rows:
        """Run the student's code, and read its answer."""

    def answer(self, board: Rows, reuse_last_result: bool = False) -> Rows:
        # Recording the calls is slow, so we do it only for the first board.
        recording = (
            recording_calls(self.calls, self.watch) if self._is_first_board else nullcontext()
        )
        self._is_first_board = False
        try:
            with self.watch.limit(self._seconds), recording:
                return self.call(board, reuse_last_result)
        except Stopped as stop:
            raise TooLongError(self.watch.describe_timeout(stop, self._seconds)) from None
        except NoAnswerError:
            raise
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            if isinstance(error, KeyboardInterrupt) and not self.watch.is_started:
                raise  # We are in the user's own process, and the user has pressed Ctrl-C.
            if self.watch.is_started and may_come_from_our_surroundings(error):
                self.watch.note(Doubt(Cause.SYSTEM_ERROR, self.watch.describe_error(error)))
            raise CrashError(self.describe_crash(error)) from None

    def entry_points(self) -> list[CodeType]:
        """List the student's functions that were called from outside, without __init__ and such."""
        return [
            code
            for code, call in self.calls.items()
            if call.is_from_outside and not code.co_name.startswith("__")
        ]

    def lists_to_give(self, board: Rows, reuse_last_result: bool) -> Rows:
        """Return a copy of the board, or the same lists that the code returned last time."""
        last: Rows = self._last_answer
        if not reuse_last_result or not all(isinstance(part, list) for part in (last, *last)):
            return [list(row) for row in board]
        for row, cells in zip(last, board, strict=True):
            row[:] = cells  # The code may have answered with 0 and 1, but it must be given bools.
        return last

    def read(self, answer: Any, board: Rows) -> Rows:
        """Read an answer that should be rows of bool, or rows of 0 and 1."""
        self._last_answer = answer
        self.note_answer(answer)
        return read_rows(answer, size_of(board))

    def note_answer(self, answer: Any) -> None:
        if isinstance(answer, StandIn):
            bool(answer)  # This makes the stand-in record that its value was used.
        elif isinstance(answer, list) and len(answer) > 1 and isinstance(answer[0], list):
            self.shares_rows |= answer[0] is answer[-1]

    def describe_crash(self, error: BaseException) -> str:
        return f"the code raised {self.watch.describe_error(error)}"

    def style_violation(self) -> Result | None:
        """The cells are right. Return a Result if the code still breaks the teacher's --style."""
        return None

    def doubts(self, result: Result) -> list[Doubt]:
        """List the reasons to doubt a failure, apart from those that the Watch has recorded."""
        used_names = set[str]()
        for code in self.calls:
            used_names.update(code.co_names)
        unreliable = used_names.intersection(self._unreliable_globals)
        doubts = [Doubt(Cause.UNRELIABLE_GLOBAL, name) for name in unreliable]
        # Another process cannot tell us what we did to it, so its crash may be our fault.
        if self.watch.has_forked and result.verdict != "wrong":
            doubts.append(Doubt(Cause.SECOND_PROCESS))
        return doubts


def judge_python(step: PythonStep, request: Request) -> Result:
    with step.watch.limit(inf) as whole_run:
        result = judge(step, request, 2 * request.seconds)
    check_blame(result, [*whole_run.doubts, *step.doubts(result)])

    result = replace(result, style=step.style if result.checks else None, warnings=step.warnings)
    if result.verdict == "pass":
        if violation := step.style_violation():
            checks = result.checks | violation.checks
            return replace(result, verdict="wrong", summary=violation.summary, checks=checks)
    elif result.verdict == "wrong":
        if step.shares_rows:
            note = (
                "All the rows of the result are one shared list, so changing one row changes "
                "them all. This happens with `[[False] * cols] * rows`. "
                "Write `[[False] * cols for _ in range(rows)]` instead."
            )
            result = replace(result, notes=[*result.notes, note])
        if not result.checks or result.mistake == IGNORES_NEIGHBOURS.name:
            result = replace(result, summary=result.summary + _where_to_look(step))
    return result


def _where_to_look(step: PythonStep) -> str:
    """A missing `return` gives no traceback, so name the functions that were called."""
    places = []
    for code in step.entry_points()[:3]:
        file = step.watch.file_of(code)
        places.append(f"{code.co_qualname} ({file}, line {code.co_firstlineno})")
    return f" Look at {', '.join(places)}." if places else ""
