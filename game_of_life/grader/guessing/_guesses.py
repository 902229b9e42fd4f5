"""List the ways to call a function, the likeliest first.

A way has three parts: where the board goes, its form, and its size. Each part has its own list
of guesses, and a way's rank is the product of its places in the three lists.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from inspect import Parameter, getattr_static, isfunction
from typing import Any, Final, NamedTuple

from game_of_life.grader.guessing._arguments import (
    SIZES,
    Argument,
    Call,
    Role,
    calls,
    roles,
    seen_arguments,
)
from game_of_life.grader.guessing._clues import Clues
from game_of_life.grader.guessing._forms import (
    Form,
    container_of,
    forms_like,
    is_full_size,
    shape_of,
    usual_forms,
)
from game_of_life.grader.guessing._program import Path, Program, Subject, code_of, last_name
from game_of_life.grader.guessing._ways import HOLDER, Caller, Way
from game_of_life.grader.judging.boards import LARGE, Size, probes
from game_of_life.grader.results import Request
from game_of_life.grader.running.watch import Stopped

MAX_RANK: Final = 160
_MAX_PLACES: Final = 4
_MAX_OBJECTS: Final = 8
_SECONDS_TO_CONSTRUCT: Final = 0.5


class _Start(NamedTuple):
    """A way that still lacks its form and size, with any board of the program's to go by."""

    way: Way
    example: Any


class Guesses:
    def __init__(self, program: Program, request: Request) -> None:
        self._program = program
        self._request = request
        self._clues: dict[Subject, Clues] = {}
        self._objects: dict[type, list[tuple[Call | None, Any]]] = {}

    def clues(self, subject: Subject) -> Clues:
        if subject not in self._clues:
            self._clues[subject] = Clues(subject, self._program)
        return self._clues[subject]

    def ways(self, subject: Subject, with_arrays: bool, like: Way | None) -> list[tuple[int, Way]]:
        """List ranked ways. If another function's way is known, keep to its symbols and size."""
        if self._request.style == "strict":
            board = Argument(Parameter("board", Parameter.POSITIONAL_ONLY), Role.BOARD)
            form = Form("lists", False, True)
            return [(1, Way(subject, [board], [], form=form, size=self._request.size))]

        self._program.restore()
        own_sizes = self.clues(subject).sizes()
        if like:
            own_sizes = [like.size] if like.size else []
        found = []
        for first, start in enumerate(self._starts(subject), 1):
            forms = self._forms(start, with_arrays)
            way = replace(start.way, has_an_example=bool(shape_of(start.example)))
            if like:
                forms = [form for form in forms if form.alive == like.form.alive]
            for second, form in enumerate(forms[: MAX_RANK // first], 1):
                sizes = self._sizes(start, form, own_sizes)
                for third, size in enumerate(sizes[: MAX_RANK // first // second], 1):
                    found.append((first * second * third, replace(way, form=form, size=size)))
        return sorted(found, key=lambda pair: pair[0])

    def _forms(self, start: _Start, with_arrays: bool) -> list[Form]:
        way, example = start
        style, program = self._request.style, self._program
        constants = self.clues(way.subject).constants
        if container_of(example) not in ("", "empty") and (style == "any" or way.into):
            forms = forms_like(example, constants)
        else:
            forms = usual_forms(constants, program.uses_numpy)
            if not program.uses_numpy and (with_arrays or style == "numpy"):
                forms.append(Form("array"))
            if program.arrays and all(array.dtype == bool for array in program.arrays):
                forms = [form for form in forms if form.style != "int"]
                forms = [form for form in forms if form.style != "numpy" or form.alive is True]
        forms = [form for form in forms if way.into or not form.attribute]
        return [form for form in forms if style in ("any", form.style)]

    def _sizes(self, start: _Start, form: Form, own: list[Size]) -> list[Size | None]:
        way, example = start
        if not form.has_edges:
            return [None]
        if way.into and is_full_size(example):
            if any(role in SIZES for role in roles(way.constructor)):
                return [self._request.size]
            return [shape_of(example)]
        if size := self._request.size:
            return [size, size[::-1]]
        if is_full_size(example):
            own = list(dict.fromkeys([shape_of(example) or LARGE, *own]))
        is_told_the_size = any(role in SIZES for role in way.roles)
        return [*own] if form.style == "set" and not is_told_the_size else [None, *own]

    def _starts(self, subject: Subject) -> list[_Start]:
        owner, ranked = subject.owner, []
        takes_self = bool(owner) and isfunction(getattr_static(owner, subject.short_name))
        objects = self._objects_of(owner) if owner else [(None, None)]
        for first, call in enumerate(calls(subject.function, self._program, takes_self), 1):
            for second, (constructor, holder) in enumerate(objects, 1):
                way = Way(subject, call, constructor, holder)
                starts = self._as_an_argument(way) or self._in_a_variable(way)
                for third, start in enumerate(starts, 1):
                    ranked.append((first * second * third, start))
        ranked.sort(key=lambda pair: pair[0])
        return [start for _, start in ranked[:MAX_RANK]]

    def _as_an_argument(self, way: Way) -> list[_Start]:
        subject = way.subject
        for taker, call in ((subject.function, way.arguments), (subject.owner, way.constructor)):
            for parameter, value in call or ():
                if value is Role.BOARD and taker:
                    return [_Start(way, seen_arguments(taker, self._program).get(parameter.name))]
        return []

    def _in_a_variable(self, way: Way) -> list[_Start]:
        """Try each variable that the function uses, and that could hold its board."""
        boards = self._boards_used_by(way)
        if not boards:
            return []
        first_halves = self._first_halves(way)
        starts = []
        for path, board in boards.items():
            starts.append(_filling(way, [path], board))
            for first in first_halves[:1]:
                starts.append(_filling(replace(way, first=first), [path], board))

        likeliest, board = next(iter(boards.items()))
        twins = [
            path for path in boards if shape_of(board) and shape_of(boards[path]) == shape_of(board)
        ]
        if len(twins) > 1:  # A second buffer may have to match the first.
            starts.append(_filling(way, twins, board))
        for flag in self._flags(way)[:_MAX_PLACES]:  # The game may be paused.
            starts.append(_filling(replace(way, switch=flag), [likeliest], board))
        return starts

    def _variables(self, way: Way) -> Iterator[tuple[Path, Any]]:
        arguments = {parameter.name: value for parameter, value in way.arguments}
        return self._program.walk({HOLDER: way.holder} | arguments | self._program.modules)

    def _boards_used_by(self, way: Way) -> dict[Path, Any]:
        names = self.clues(way.subject).names | {each.parameter.name for each in way.arguments}
        boards: dict[Path, Any] = {}
        for path, value in self._variables(way):
            is_board = last_name(path) in names and container_of(value)
            if is_board and not any(value is board for board in boards.values()):
                boards[path] = value
        paths = sorted(boards, key=lambda path: _unlikeliness(boards[path]))
        return {path: boards[path] for path in paths[:_MAX_PLACES]}

    def _first_halves(self, way: Way) -> list[Path]:
        name = self._program.called_before.get(way.subject.short_name)
        if not name:
            return []
        return [path for path, value in self._variables(way) if path[-1] == name and code_of(value)]

    def _flags(self, way: Way) -> list[Path]:
        names = way.subject.code.co_names if way.subject.code else ()
        flags = []
        for path, value in self._variables(way):
            if path[-1] in names and isinstance(value, int) and value in (0, 1):
                flags.append(path)
        return flags

    def _objects_of(self, owner: type) -> list[tuple[Call | None, Any]]:
        """List the ways to make an object, each with a sample, and the program's own object."""
        if owner in self._objects:
            return self._objects[owner]
        found: list[tuple[Call | None, Any]] = []
        for call in calls(owner, self._program):
            if {Role.NEW_BOARD, Role.COPY} & set(roles(call)) or len(found) == _MAX_OBJECTS:
                continue
            if Role.BOARD in roles(call):
                found.append((call, None))  # Whether it works depends on the form.
                continue
            caller = Caller(Way(Subject("", owner, owner), [], call), self._program)
            try:
                with self._program.watch.limit(_SECONDS_TO_CONSTRUCT, 100_000):
                    found.append((call, caller.set_up(probes(LARGE)[0])[HOLDER]))
            except Stopped:
                break
            except (Exception, SystemExit):
                continue
        self._program.restore()
        values = [value for each in self._program.variables.values() for value in each]
        found[1:1] = [(None, value) for value in values if type(value) is owner][:1]
        with suppress(TypeError):
            found.append((None, object.__new__(owner)))  # It may need no setting up at all.
        self._objects[owner] = found
        return found


def _filling(way: Way, paths: list[Path], example: Any) -> _Start:
    """Make a way that fills some variables with our board."""
    way = replace(way, into=tuple(paths))
    if way.constructor and is_full_size(example) and shape_of(example) != LARGE:
        # The class does not make the size that it is asked for, so always ask for the same.
        numbers = dict(zip(SIZES, (*LARGE, LARGE[0], LARGE, LARGE), strict=True))
        constructor = [
            Argument(parameter, numbers.get(value, value) if isinstance(value, Role) else value)
            for parameter, value in way.constructor
        ]
        way = replace(way, constructor=constructor)
    return _Start(way, example)


def _unlikeliness(board: Any) -> int:
    if is_full_size(board):
        return 0
    return 1 if container_of(board) in ("set", "empty") else 2
