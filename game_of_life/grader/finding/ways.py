"""A Way is one guess at how to give a function a board, and where to look for its answer."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, Final

from game_of_life.grader.finding.clues import SIZES, Call, Role, roles
from game_of_life.grader.finding.forms import Form, container_of, is_pair, shape_of
from game_of_life.grader.finding.program import Path, Program, Roots, Subject, fetch, store
from game_of_life.grader.judging.judge import (
    CrashError,
    DeclinedError,
    EndlessError,
    MisshapenError,
)
from game_of_life.grader.judging.trials import Rows, Size, following, size_of
from game_of_life.grader.running.watch import WATCH, Stopped, describe_error, describe_hang

RESULT: Final = ("return",)  # No parameter can have this name.
HOLDER: Final = "self"


@dataclass
class Way:
    program: Program
    subject: Subject
    arguments: Call
    constructor: Call | None = None  # How to make a method's object,
    holder: object = None  # unless it is this one.
    into: tuple[Path, ...] = ()  # Where the board is kept, if it is no argument.
    switch: Path = ()  # A flag to flip first, such as `paused`.
    first: Path = ()  # A function or method that the program always calls just before.
    form: Form = field(default_factory=lambda: Form("lists"))
    size: Size | None = None
    is_strict: bool = False
    seconds: float = 10
    # The rest is learnt by trying it.
    out: Path = RESULT
    stays: bool = False  # The answer takes the board's place.
    has_spare: bool = False  # There is a second board, which its caller may prepare.
    is_guessed: bool = False  # A value that we made up had a say in an answer.
    changes_input: bool = False
    shares_rows: bool = False
    is_native: bool = False
    _latest: Roots = field(default_factory=dict)

    @property
    def has_edges(self) -> bool:
        return self.form.has_edges

    @property
    def roles(self) -> list[Role]:
        return roles(self.constructor) + roles(self.arguments)

    def describe(self) -> str:
        parts = [self.form.title]
        names = [key for key in (*self.into, self.out)[0] if isinstance(key, str)]
        if self.subject.owner and Role.BOARD in roles(self.arguments):
            parts.append("a method that takes the board")
        elif self.constructor is not None:
            made_from = " and ".join(role.value for role in roles(self.constructor)) or "nothing"
            parts.append(f"in a class made from {made_from}".replace("from board", "from a board"))
            parts[-1] += f", as .{names[-1]}" if len(names) > 1 else ""
        elif self.into:
            place = "the global " if names[0] in self.program.modules else "its own "
            parts.append(f"in {place}{'.'.join(names[1:] or names)}")
        given = [each.value if isinstance(each, Role) else "_" for _, each in self.arguments]
        if given not in ([], ["board"]):
            parts.append(f"called with ({', '.join(given)})")
        if self.first:
            parts.append(f"after {self.first[-1]}")
        if self.stays and Role.BOARD in roles(self.arguments):
            parts.append("written back in place")
        if self.size:
            parts.append(f"{self.size[0]} rows of {self.size[1]}")
        return "; ".join(parts)

    def set_up(self, rows: Rows) -> Roots:
        """Return all that the call can reach, afresh, with the board in its place."""
        if Role.SIDE in self.roles and len(rows) != len(rows[0]):
            raise DeclinedError
        self.program.restore()
        roots = self._values(self.arguments, rows)
        if self.subject.owner:
            roots[HOLDER] = self.holder
        if self.subject.owner and self.constructor is not None:
            values = self._values(self.constructor, rows)
            try:
                roots[HOLDER] = _call(self.subject.owner, self.constructor, values)
            except Exception as error:
                raise DeclinedError from error  # A class may choose the sizes that it takes.
        roots |= self.program.modules
        for path in self.into:
            self._put(roots, path, rows)
        if self.switch:
            store(roots, self.switch, not fetch(roots, self.switch))
        return roots

    def _values(self, call: Call, rows: Rows) -> Roots:
        height, width = size_of(rows)
        numbers = (height, width, width, (height, width), (width, height))
        values = {}
        for parameter, value in call:
            if value is Role.BOARD or value is Role.COPY:
                value = self.form.write(rows)
            elif value is Role.NEW_BOARD:
                value = self.form.write([[False] * width] * height)
            elif isinstance(value, Role):
                value = 1 if value is Role.ONE else numbers[SIZES.index(value)]
            values[parameter.name] = value
        return values

    def _put(self, roots: Roots, path: Path, rows: Rows) -> None:
        own = fetch(roots, path)
        # Other things may depend on the size that the program chose, so we never change it.
        if is_full_size(own) and shape_of(own) != size_of(rows):
            raise DeclinedError
        if not self.form.refill(own, rows):
            store(roots, path, self.form.write(rows))

    def call(self, roots: Roots) -> None:
        function = self.subject.function
        if self.first:
            fetch(roots, self.first)()
        if self.subject.owner:
            function = getattr(roots[HOLDER], self.subject.short_name)
        result = _call(function, self.arguments, roots)
        if inspect.isgenerator(result) and not self.is_strict:
            # It yields either generations, or the parts of one.
            parts = list(islice(result, 1))
            is_whole = parts and not is_pair(parts[0]) and self.form.container == "lists"
            if parts and (is_pair(parts[0]) or (is_whole and _is_row(parts[0]))):
                result = [*parts, *islice(result, 10**6)]
            else:
                result = parts[0] if parts else []
        roots[RESULT[0]] = result

    def boards(self, roots: Roots, size: Size) -> Iterator[tuple[Path, Rows]]:
        """Yield whatever can be read as a board."""
        for path, value in self.program.walk(roots):
            is_possible = not self.is_strict or path == RESULT
            if is_possible and container_of(value):
                with suppress(MisshapenError):
                    yield path, self.form.read(value, size)

    def answer(self, board: Rows, carry_on: bool = False) -> Rows:
        guesses = WATCH.guesses
        try:
            with WATCH.limit(self.seconds):
                roots = self._carried_on(board) if carry_on else self.set_up(board)
                self._latest = roots
                self.call(roots)
                return self._read(roots, board)
        except Stopped as stop:
            raise EndlessError(describe_hang(stop, self.seconds)) from None
        except (DeclinedError, MisshapenError):
            raise
        except (Exception, SystemExit) as error:
            if isinstance(error, SystemExit) and not self.is_strict and _is_over(board):
                raise DeclinedError from None  # A game may end when nothing is left to happen.
            raise CrashError(f"the code raised {describe_error(error)}") from None
        finally:
            self.is_guessed |= WATCH.guesses > guesses

    def _carried_on(self, board: Rows) -> Roots:
        """Hand on the last answer as the program would. If we cannot tell how, start afresh."""
        roots = self._latest
        takers = [each.name for each, value in self.arguments if value is Role.BOARD]
        if self.is_strict or Role.NEW_BOARD in self.roles or Role.COPY in self.roles:
            return self.set_up(board)
        if self.stays:
            return roots
        if self.out == RESULT and takers:
            return roots | {takers[0]: fetch(roots, RESULT)}
        return self.set_up(board)

    def _read(self, roots: Roots, board: Rows) -> Rows:
        value = fetch(roots, self.out)
        rows = self.form.read(value, size_of(board))
        if self.is_strict:
            for part in (value, *value):
                if not isinstance(part, list):
                    raise MisshapenError(f"expected a list, but got a {type(part).__name__}")
            self.changes_input |= roots[self.arguments[0].parameter.name] != board
        self.note_form(value)
        return rows

    def note_form(self, value: Any) -> None:
        self.is_native |= self.form.is_native(value) and container_of(value) != "empty"
        if container_of(value) == "lists":
            self.shares_rows |= len(value) > 1 and value[0] is value[-1]


def is_full_size(board: object) -> bool:
    """Tell a real board from one that only holds the place."""
    return min(shape_of(board) or (0,)) >= 3


def _call(function: Callable[..., Any], call: Call, values: Roots) -> Any:
    by_position, by_name = [], {}
    for parameter, _ in call:
        if parameter.default is parameter.empty and parameter.kind != parameter.KEYWORD_ONLY:
            by_position.append(values[parameter.name])
        else:
            by_name[parameter.name] = values[parameter.name]
    return function(*by_position, **by_name)


def _is_row(value: object) -> bool:
    return isinstance(value, list) and not container_of(value)


def _is_over(board: Rows) -> bool:
    after = following(board, "dead")
    return after == board or not any(map(any, after))
