"""What the judge needs of a student's code: a board goes in, and a board comes out."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from game_of_life.grader.judging.boards import Rows, Size


class NoAnswerError(Exception):
    """A step gave no board. Its text says why."""


class CrashError(NoAnswerError):
    """The code crashed."""


class WrongShapeError(NoAnswerError):
    """What came back is not a board of the expected form and size."""


class DeclinedError(NoAnswerError):
    """This board cannot fairly be asked of this code."""


class TooLongError(Exception):
    """The code was still running when its time was up."""


class Step(ABC):
    """A student's step, in whatever language and style."""

    name: str
    size: Size | None = None  # The only size that it knows, if so.
    has_edges: bool = True
    is_python: bool = True

    @abstractmethod
    def answer(self, board: Rows, carry_on: bool = False) -> Rows:
        """Step a board. To `carry_on` is to go on from the last answer, as a real run would."""


class Trial(NamedTuple):
    """One board that a step was given, and what came of it."""

    board: Rows
    expected: Rows
    answer: Rows | NoAnswerError
    carried_on: bool

    @property
    def is_right(self) -> bool:
        return self.answer == self.expected


def read_rows(answer: Any, size: Size, dead: Any = False, alive: Any = True) -> Rows:
    """Read an answer that is lists, strings or an array. Raise WrongShapeError if it is none."""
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
