"""A CallPlan is one guess about how to give a board to a function. A Caller follows the plan."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Final

from game_of_life.grader.guessing._arguments import SIZES, Call, Role, roles
from game_of_life.grader.guessing._forms import Form, container_of, is_full_size, is_pair, shape_of
from game_of_life.grader.guessing._program import Path, Program, Roots, fetch, store
from game_of_life.grader.judging.boards import Rows, Size, is_square, size_of
from game_of_life.grader.judging.step import DeclinedError, WrongShapeError
from game_of_life.grader.running.functions import Candidate

RESULT: Final = ("return",)  # No parameter can have this name.
HOLDER: Final = "self"


@dataclass(frozen=True, eq=False)
class CallPlan:
    candidate: Candidate
    arguments: Call
    constructor: Call | None = None  # The arguments that make an object for a method.
    holder: object = None  # If there is no constructor, call the method on this object.
    into: tuple[Path, ...] = ()  # The variables that get the board, if it is not an argument.
    flag: Path = ()  # A variable to switch first, such as `paused`.
    first: Path = ()  # A function or method that the program always calls just before.
    form: Form = field(default_factory=lambda: Form("lists"))
    size: Size | None = None
    has_an_example: bool = False  # The form is that of a board of the program's own.

    @property
    def roles(self) -> list[Role]:
        return roles(self.constructor) + roles(self.arguments)

    @property
    def takes_the_board(self) -> bool:
        return Role.BOARD in roles(self.arguments)

    @property
    def uses_own_values(self) -> bool:
        """True if the plan uses an object or an argument that the program made."""
        arguments = self.arguments + (self.constructor or [])
        has_own_object = self.candidate.owner is not None and self.constructor is None
        return has_own_object or len(arguments) > len(self.roles)


class Caller:
    def __init__(self, plan: CallPlan, program: Program) -> None:
        self._plan = plan
        self._program = program

    def set_up(self, board: Rows) -> Roots:
        """Reset the program, and put the board in its place. Return all the variables."""
        plan = self._plan
        if Role.SIDE in plan.roles and not is_square(board):
            raise DeclinedError
        self._program.restore()
        roots = self._values(plan.arguments, board)
        if plan.candidate.owner:
            roots[HOLDER] = plan.holder
        if plan.candidate.owner and plan.constructor is not None:
            values = self._values(plan.constructor, board)
            try:
                roots[HOLDER] = _call(plan.candidate.owner, plan.constructor, values)
            except Exception as error:
                raise DeclinedError from error  # A class may choose the sizes that it takes.
        roots |= self._program.modules
        for path in plan.into:
            self._put(roots, path, board)
        if plan.flag:
            store(roots, plan.flag, not fetch(roots, plan.flag))
        return roots

    def _values(self, call: Call, board: Rows) -> Roots:
        height, width = size_of(board)
        sizes = (height, width, width, (height, width), (width, height))
        numbers = {Role.ONE: 1} | dict(zip(SIZES, sizes, strict=True))
        values = {}
        for parameter, value in call:
            if value is Role.BOARD or value is Role.COPY:
                value = self._plan.form.write(board)
            elif value is Role.NEW_BOARD:
                value = self._plan.form.write([[False] * width] * height)
            elif isinstance(value, Role):
                value = numbers[value]
            values[parameter.name] = value
        return values

    def _put(self, roots: Roots, path: Path, board: Rows) -> None:
        own = fetch(roots, path)
        # Other things may depend on the size that the program chose, so we never change it.
        if is_full_size(own) and shape_of(own) != size_of(board):
            raise DeclinedError
        if not self._plan.form.refill(own, board):
            store(roots, path, self._plan.form.write(board))

    def call(self, roots: Roots) -> None:
        """Call the function, and add its result to the roots."""
        plan = self._plan
        if plan.first:
            fetch(roots, plan.first)()
        function = plan.candidate.function
        if plan.candidate.owner:
            function = getattr(roots[HOLDER], plan.candidate.short_name)
        result = _call(function, plan.arguments, roots)
        roots[RESULT[0]] = self._first_generation(result) if inspect.isgenerator(result) else result

    def _first_generation(self, generator: Any) -> Any:
        """A generator may yield whole generations, or the cells or rows of one generation."""
        first: Any = next(generator, [])
        is_row = self._plan.form.container == "lists" and isinstance(first, list)
        if is_pair(first) or (is_row and not container_of(first)):
            return [first, *islice(generator, 10**6)]
        return first

    def boards(self, roots: Roots, size: Size) -> dict[Path, Rows]:
        """Find every value that can be read as a board."""
        found = {}
        for path, value in self._program.walk(roots):
            if container_of(value):
                with suppress(WrongShapeError):
                    found[path] = self._plan.form.read(value, size)
        return found


def _call(function: Callable[..., Any], call: Call, values: Roots) -> Any:
    by_position, by_name = [], {}
    for parameter, _ in call:
        if parameter.default is parameter.empty and parameter.kind != parameter.KEYWORD_ONLY:
            by_position.append(values[parameter.name])
        else:
            by_name[parameter.name] = values[parameter.name]
    return function(*by_position, **by_name)
