"""`--style strict`: a function takes lists of bool, leaves them alone, and returns new ones."""

from collections.abc import Callable, Collection
from typing import Any

from game_of_life.grader.judging.boards import Rows
from game_of_life.grader.judging.step import WrongShapeError
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.watch import Watch
from game_of_life.grader.stated.python import PythonStep


class StrictStep(PythonStep):
    """Calls a function. If it is a method, a new `owner` is made for each board."""

    style = "lists of bool"

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        owner: type | None,
        request: Request,
        watch: Watch,
        doubtful: Collection[str] = (),
    ) -> None:
        super().__init__(name, request, watch, doubtful)
        self.file = watch.file_of(getattr(function, "__code__", None))
        self._function = function
        self._owner = owner
        self._has_changed_its_input = False

    def call(self, board: Rows, carry_on: bool) -> Rows:
        function = self._function
        if self._owner:
            function = getattr(self._owner(), self.name.rpartition(".")[2])
        given = self.lists_to_give(board, carry_on)
        answer = function(given)
        rows = self.read(answer, board)
        for part in (answer, *answer):
            if not isinstance(part, list):
                raise WrongShapeError(f"expected a list, but got a {type(part).__name__}")
        self._has_changed_its_input |= given != board
        return rows

    def broken_promise(self) -> Result | None:
        if not self._has_changed_its_input:
            return None
        summary = "The function changed its input, which it should leave as it was."
        return Result("wrong", summary, marks={"not_in_place": False})
