"""A Step is a student's code as the judge sees it. It takes a board, and returns a board."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from game_of_life.grader.judging.boards import Rows, Size


class NoAnswerError(Exception):
    """The step did not return a board. The message says why."""


class CrashError(NoAnswerError):
    """The code crashed."""


class WrongShapeError(NoAnswerError):
    """The answer is not a board of the expected form and size."""


class DeclinedError(NoAnswerError):
    """It would not be fair to give this board to this code."""


class TooLongError(Exception):
    """The code was still running when its time was up."""


class Step(ABC):
    """A student's step, in whatever language and style."""

    name: str
    file: str = ""  # The student's file that has the step, if we know it.
    size: Size | None = None  # If the code can handle only one size, this is that size.
    has_edges: bool = True
    is_python: bool = True

    @abstractmethod
    def answer(self, board: Rows, reuse_last_result: bool = False) -> Rows:
        """Return the code's next generation of a board.

        If `reuse_last_result` is True, the board is the code's own last answer. We then give it
        the same objects that it returned, as a real game would.
        """


class Trial(NamedTuple):
    """One board that we gave to a step, with the right answer and the step's answer."""

    board: Rows
    expected: Rows
    answer: Rows | NoAnswerError
    reused_last_result: bool

    @property
    def is_right(self) -> bool:
        return self.answer == self.expected


def read_rows(answer: Any, size: Size, dead: Any = False, alive: Any = True) -> Rows:
    """Read an answer that is lists, strings or an array. Otherwise raise WrongShapeError."""
    answer = as_list(answer)
    if answer is None:
        raise WrongShapeError("expected a list of rows, but got None (is a return missing?)")
    if not isinstance(answer, list | tuple):
        raise WrongShapeError(f"expected a list of rows, but got a {type(answer).__name__}")
    if len(answer) != size[0]:
        raise WrongShapeError(f"expected {size[0]} rows, but got {len(answer)}")

    rows = []
    for number, row in enumerate(map(as_list, answer)):
        if not isinstance(row, list | tuple | str):
            raise WrongShapeError(f"row {number} is a {type(row).__name__}, not a list")
        if len(row) != size[1]:
            raise WrongShapeError(f"row {number} has {len(row)} cells, not {size[1]}")
        for cell in row:
            if getattr(cell, "ndim", 0) or cell not in (dead, alive):
                raise WrongShapeError(f"row {number} holds {cell!r:.40}, not {alive!r} or {dead!r}")
        rows.append([bool(cell == alive) for cell in row])
    return rows


def as_list(value: Any) -> Any:
    """Turn an array into lists, and leave anything else as it is."""
    return value.tolist() if hasattr(type(value), "tolist") else value
