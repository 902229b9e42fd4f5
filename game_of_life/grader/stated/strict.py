"""`--style strict`: a function takes lists of bool, and returns new ones without changing them."""

from collections.abc import Collection

from game_of_life.grader.judging.boards import Rows
from game_of_life.grader.judging.step import WrongShapeError
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.functions import Candidate
from game_of_life.grader.running.watch import Watch
from game_of_life.grader.stated.python import PythonStep


class StrictStep(PythonStep):
    """Calls a function. If it is a method, we make a new object of its class for each board."""

    style = "lists of bool"

    def __init__(
        self,
        candidate: Candidate,
        request: Request,
        watch: Watch,
        unreliable_globals: Collection[str] = (),
    ) -> None:
        super().__init__(candidate.name, request, watch, unreliable_globals)
        self.file = watch.file_of(candidate.code)
        self._candidate = candidate
        self._has_changed_its_input = False

    def call(self, board: Rows, reuse_last_result: bool) -> Rows:
        _, function, owner = self._candidate
        if owner:
            function = getattr(owner(), self._candidate.short_name)
        given = self.lists_to_give(board, reuse_last_result)
        answer = function(given)
        rows = self.read(answer, board)
        for part in (answer, *answer):
            if not isinstance(part, list):
                raise WrongShapeError(f"expected a list, but got a {type(part).__name__}")
        self._has_changed_its_input |= given != board
        return rows

    def style_violation(self) -> Result | None:
        if not self._has_changed_its_input:
            return None
        summary = "The cells are right, but the function changed its input. It must not do that."
        return Result("wrong", summary, checks={"not_in_place": False})
