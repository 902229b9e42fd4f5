"""A Way is one guess at how to give a function a board. A Caller carries it out."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Final

from game_of_life.grader.guessing._arguments import SIZES, Call, Role, roles
from game_of_life.grader.guessing._forms import Form, container_of, is_full_size, is_pair, shape_of
from game_of_life.grader.guessing._program import Path, Program, Roots, Subject, fetch, store
from game_of_life.grader.judging.boards import Rows, Size, is_square, size_of
from game_of_life.grader.judging.step import DeclinedError, WrongShapeError

RESULT: Final = ("return",)  # No parameter can have this name.
HOLDER: Final = "self"


@dataclass(frozen=True, eq=False)
class Way:
    subject: Subject
    arguments: Call
    constructor: Call | None = None  # How to make a method's object,
    holder: object = None  # unless it is this one.
    into: tuple[Path, ...] = ()  # Where the board is kept, if it is no argument.
    switch: Path = ()  # A flag to flip first, such as `paused`.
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
        """Say whether it passes on an object or an argument that the program made."""
        arguments = self.arguments + (self.constructor or [])
        has_own_object = self.subject.owner is not None and self.constructor is None
        return has_own_object or len(arguments) > len(self.roles)


class Caller:
    def __init__(self, way: Way, program: Program) -> None:
        self._way = way
        self._program = program

    def set_up(self, board: Rows) -> Roots:
        """Return all that the call can reach, afresh, with the board in its place."""
        way = self._way
        if Role.SIDE in way.roles and not is_square(board):
            raise DeclinedError
        self._program.restore()
        roots = self._values(way.arguments, board)
        if way.subject.owner:
            roots[HOLDER] = way.holder
        if way.subject.owner and way.constructor is not None:
            values = self._values(way.constructor, board)
            try:
                roots[HOLDER] = _call(way.subject.owner, way.constructor, values)
            except Exception as error:
                raise DeclinedError from error  # A class may choose the sizes that it takes.
        roots |= self._program.modules
        for path in way.into:
            self._put(roots, path, board)
        if way.switch:
            store(roots, way.switch, not fetch(roots, way.switch))
        return roots

    def _values(self, call: Call, board: Rows) -> Roots:
        height, width = size_of(board)
        sizes = (height, width, width, (height, width), (width, height))
        numbers = {Role.ONE: 1} | dict(zip(SIZES, sizes, strict=True))
        values = {}
        for parameter, value in call:
            if value is Role.BOARD or value is Role.COPY:
                value = self._way.form.write(board)
            elif value is Role.NEW_BOARD:
                value = self._way.form.write([[False] * width] * height)
            elif isinstance(value, Role):
                value = numbers[value]
            values[parameter.name] = value
        return values

    def _put(self, roots: Roots, path: Path, board: Rows) -> None:
        own = fetch(roots, path)
        # Other things may depend on the size that the program chose, so we never change it.
        if is_full_size(own) and shape_of(own) != size_of(board):
            raise DeclinedError
        if not self._way.form.refill(own, board):
            store(roots, path, self._way.form.write(board))

    def call(self, roots: Roots) -> None:
        """Call the function, and add its result to the roots."""
        way = self._way
        if way.first:
            fetch(roots, way.first)()
        function = way.subject.function
        if way.subject.owner:
            function = getattr(roots[HOLDER], way.subject.short_name)
        result = _call(function, way.arguments, roots)
        roots[RESULT[0]] = self._first_generation(result) if inspect.isgenerator(result) else result

    def _first_generation(self, generator: Any) -> Any:
        """It yields either generations, or the cells or rows of one."""
        first: Any = next(generator, [])
        is_row = self._way.form.container == "lists" and isinstance(first, list)
        if is_pair(first) or (is_row and not container_of(first)):
            return [first, *islice(generator, 10**6)]
        return first

    def boards(self, roots: Roots, size: Size) -> dict[Path, Rows]:
        """Find all that can be read as a board."""
        found = {}
        for path, value in self._program.walk(roots):
            if container_of(value):
                with suppress(WrongShapeError):
                    found[path] = self._way.form.read(value, size)
        return found


def _call(function: Callable[..., Any], call: Call, values: Roots) -> Any:
    by_position, by_name = [], {}
    for parameter, _ in call:
        if parameter.default is parameter.empty and parameter.kind != parameter.KEYWORD_ONLY:
            by_position.append(values[parameter.name])
        else:
            by_name[parameter.name] = values[parameter.name]
    return function(*by_position, **by_name)
