"""A Step is a student's code as the judge sees it. It takes a board, and returns a board."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from game_of_life.grader.judging.boards import Rows


class NoAnswerError(Exception):
    """The step did not return a board. The message says why."""

    def __init__(
        self, message: str, kind: str, advice: str = "", details: Sequence[str] = ()
    ) -> None:
        super().__init__(message)
        self.kind = kind  # Students who fail in the same way have the same kind.
        self.advice = advice
        self.details = list(details)


class CrashError(NoAnswerError):
    """The code crashed."""


class WrongShapeError(NoAnswerError):
    """The answer is not a board of the expected form and size."""


class Step(ABC):
    """A student's step, in whatever language and style."""

    has_slices = False  # In such a language, one common mistake has a more exact explanation.

    @abstractmethod
    def answer(self, board: Rows, reuse_last_result: bool) -> Rows:
        """Return the code's next generation of a board.

        If `reuse_last_result` is True, the board is the code's own last answer. We then give it
        the same objects that it returned, as a real game would.
        """


class Trial(NamedTuple):
    """One board that we gave to a step, with the right answer and the step's answer."""

    board: Rows
    expected: Rows
    answer: Rows | NoAnswerError
    reused_last_result: bool = False

    @property
    def is_right(self) -> bool:
        return self.answer == self.expected

    @property
    def has_answer(self) -> bool:
        return isinstance(self.answer, list)
