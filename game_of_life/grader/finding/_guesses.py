"""List the ways to call a function, the likeliest first.

A way has three parts: where the board goes, its form, and its size. Each part has its own list
of guesses, and a way's rank is the product of its places in the three lists.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from inspect import Parameter, getattr_static, isfunction
from typing import Any, Final, NamedTuple

from game_of_life.grader.finding.clues import (
    SIZES,
    Argument,
    Call,
    Clues,
    Role,
    calls,
    roles,
    seen_arguments,
)
from game_of_life.grader.finding.forms import Form, container_of, forms, shape_of
from game_of_life.grader.finding.program import Path, Program, Roots, Subject, code_of
from game_of_life.grader.finding.ways import HOLDER, Way, is_full_size
from game_of_life.grader.judging.trials import LARGE, Size, probes
from game_of_life.grader.results import Request
from game_of_life.grader.running.watch import WATCH, Stopped

MAX_RANK: Final = 160
_MAX_PLACES: Final = 4
_MAX_OBJECTS: Final = 8
_SECONDS_TO_CONSTRUCT: Final = 0.5


class _Opening(NamedTuple):
    """A way that still lacks its form and size, with any board of the program's to go by."""

    way: Way
    example: Any


class Guesses:
    def __init__(self, program: Program, request: Request) -> None:
        self._program, self._request = program, request
        self._clues: dict[Subject, Clues] = {}
        self._objects: dict[type, list[tuple[Call | None, Any]]] = {}

    def clues(self, subject: Subject) -> Clues:
        if subject not in self._clues:
            self._clues[subject] = Clues(subject, self._program)
        return self._clues[subject]

    def strict_way(self, subject: Subject) -> Way:
        """Under --style strict there is nothing to guess."""
        board = Argument(Parameter("board", Parameter.POSITIONAL_ONLY), Role.BOARD)
        way = Way(self._program, subject, [board], constructor=[], is_strict=True)
        form = Form("lists", False, True)
        return replace(way, form=form, size=self._request.size, seconds=self._request.seconds)

    def ways(self, subject: Subject, with_arrays: bool, like: Way | None) -> list[tuple[int, Way]]:
        """List ranked ways. If another function's way is known, keep to its symbols and size."""
        if self._request.style == "strict":
            return [(1, self.strict_way(subject))]
        self._program.restore()
        clues, found = self.clues(subject), []
        own_sizes = [like.size] if like and like.size else [] if like else clues.sizes()
        for first, (way, example) in enumerate(self._openings(subject), 1):
            choices = self._forms(way, example, clues, with_arrays)
            if like:
                choices = [form for form in choices if form.alive == like.form.alive]
            for second, form in enumerate(choices[: MAX_RANK // first], 1):
                sizes = self._sizes(way, form, example, own_sizes)
                for third, size in enumerate(sizes[: MAX_RANK // first // second], 1):
                    found.append((first * second * third, replace(way, form=form, size=size)))
        return sorted(found, key=lambda pair: pair[0])

    def _forms(self, way: Way, example: Any, clues: Clues, with_arrays: bool) -> list[Form]:
        style = self._request.style
        if style != "any" and not way.into:
            example = None
        found = forms(example, clues.constants, self._program.uses_numpy)
        if not (container_of(example) or self._program.uses_numpy):
            found += [Form("array")] if with_arrays or style == "numpy" else []
        found = [form for form in found if way.into or not form.attribute]
        return [form for form in found if style in ("any", form.style)]

    def _sizes(self, way: Way, form: Form, example: Any, own: list[Size]) -> list[Size | None]:
        is_told = any(role in SIZES for role in way.roles)
        if not form.has_edges:
            return [None]
        if way.into and is_full_size(example):
            if not any(role in SIZES for role in roles(way.constructor)):
                return [shape_of(example)]
            return [self._request.size]
        if size := self._request.size:
            return [size, size[::-1]]
        if is_full_size(example):
            own = list(dict.fromkeys([shape_of(example) or LARGE, *own]))
        return [*own] if form.style == "set" and not is_told else [None, *own]

    def _openings(self, subject: Subject) -> list[_Opening]:
        owner, ranked = subject.owner, []
        takes_self = bool(owner) and isfunction(getattr_static(owner, subject.short_name))
        objects = self._objects_of(owner) if owner else [(None, None)]
        for first, call in enumerate(calls(subject.function, self._program, takes_self), 1):
            for second, (constructor, holder) in enumerate(objects, 1):
                way = Way(self._program, subject, call, constructor, holder)
                way.seconds = self._request.seconds
                for third, opening in enumerate(self._homes(way), 1):
                    ranked.append((first * second * third, opening))
        found = [opening for _, opening in sorted(ranked, key=lambda pair: pair[0])]
        return found[:MAX_RANK]

    def _homes(self, way: Way) -> Iterator[_Opening]:
        """Yield the places where the board may go: an argument, or else one of its variables."""
        subject = way.subject
        for taker, call in ((subject.function, way.arguments), (subject.owner, way.constructor)):
            for parameter, value in call or ():
                if value is Role.BOARD and taker:
                    yield _Opening(way, seen_arguments(taker, self._program).get(parameter.name))
                    return

        roots: Roots = {parameter.name: value for parameter, value in way.arguments}
        roots = {HOLDER: way.holder} | roots | self._program.modules
        names = self.clues(subject).names | roots.keys()
        own_names = subject.code.co_names if subject.code else ()
        places, flags, firsts = dict[Path, Any](), [], []
        for path, value in self._program.walk(roots):
            if path[-1] == self._program.before.get(subject.short_name) and code_of(value):
                firsts.append(path)
            if next(key for key in reversed(path) if isinstance(key, str)) in names:
                if container_of(value) and id(value) not in map(id, places.values()):
                    places[path] = value
                elif isinstance(value, int) and value in (0, 1) and path[-1] in own_names:
                    flags.append(path)
        paths = sorted(places, key=lambda path: _unlikeliness(places[path]))[:_MAX_PLACES]
        for path in paths:
            yield _Opening(_filling(way, places, [path]), places[path])
            for first in firsts[:1]:  # A step may come in two halves.
                yield _Opening(replace(_filling(way, places, [path]), first=first), places[path])
        if paths:
            # A second buffer may have to match the first, and a game may be paused.
            shape, example = shape_of(places[paths[0]]), places[paths[0]]
            twins = [path for path in paths if shape and shape_of(places[path]) == shape]
            if len(twins) > 1:
                yield _Opening(_filling(way, places, twins), example)
            for flag in flags[:_MAX_PLACES]:
                yield _Opening(replace(_filling(way, places, paths[:1]), switch=flag), example)

    def _objects_of(self, owner: type) -> list[tuple[Call | None, Any]]:
        """List the ways to make an object, each with a sample, and the program's own objects."""
        if owner not in self._objects:
            found: list[tuple[Call | None, Any]] = []
            for call in calls(owner, self._program):
                if {Role.NEW_BOARD, Role.COPY} & set(roles(call)) or len(found) == _MAX_OBJECTS:
                    continue
                if Role.BOARD in roles(call):
                    found.append((call, None))  # Whether it works depends on the form.
                    continue
                way = Way(self._program, Subject("", owner, owner), [], call)
                try:
                    with WATCH.limit(_SECONDS_TO_CONSTRUCT, 100_000):
                        found.append((call, way.set_up(probes(LARGE)[0])[HOLDER]))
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
        return self._objects[owner]


def _filling(way: Way, places: dict[Path, Any], paths: list[Path]) -> Way:
    """Make a way that fills some variables with our board."""
    way = replace(way, into=tuple(paths))
    sample = places[paths[0]]
    if way.constructor and is_full_size(sample) and shape_of(sample) != LARGE:
        # The class does not make the size that it is asked for, so always ask for the same.
        numbers = dict(zip(SIZES, (*LARGE, LARGE[0], LARGE, LARGE), strict=True))
        way.constructor = [
            Argument(parameter, numbers.get(value, value) if isinstance(value, Role) else value)
            for parameter, value in way.constructor
        ]
    return way


def _unlikeliness(board: Any) -> int:
    if is_full_size(board):
        return 0
    return 1 if container_of(board) in ("set", "empty") else 2
