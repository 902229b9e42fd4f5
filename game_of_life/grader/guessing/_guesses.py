"""List the plans for calling a function. The most likely plans come first.

A plan has three parts: where the board goes, its form, and its size. Each part has its own list
of guesses. To get a plan's rank, we multiply its positions in the three lists.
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
from game_of_life.grader.guessing._plans import HOLDER, Caller, CallPlan
from game_of_life.grader.guessing._program import Path, Program, last_name
from game_of_life.grader.judging.boards import LARGE, Size, probes
from game_of_life.grader.results import Request
from game_of_life.grader.running.functions import Candidate, code_of
from game_of_life.grader.running.watch import Stopped

MAX_RANK: Final = 160
_MAX_PLACES: Final = 4
_MAX_OBJECTS: Final = 8
_SECONDS_TO_CONSTRUCT: Final = 0.5


class _PartialPlan(NamedTuple):
    """A plan that has no form or size yet. `example` is a board that the program made, if any."""

    plan: CallPlan
    example: Any


class Guesses:
    def __init__(self, program: Program, request: Request) -> None:
        self._program = program
        self._request = request
        self._clues: dict[Candidate, Clues] = {}
        self._objects: dict[type, list[tuple[Call | None, Any]]] = {}

    def clues(self, candidate: Candidate) -> Clues:
        if candidate not in self._clues:
            self._clues[candidate] = Clues(candidate, self._program)
        return self._clues[candidate]

    def plans(
        self, candidate: Candidate, with_arrays: bool, like: CallPlan | None
    ) -> list[tuple[int, CallPlan]]:
        """List (rank, plan) pairs. If `like` is a plan that worked, use its symbols and size."""
        if self._request.style == "strict":
            board = Argument(Parameter("board", Parameter.POSITIONAL_ONLY), Role.BOARD)
            form = Form("lists", False, True)
            return [(1, CallPlan(candidate, [board], [], form=form, size=self._request.size))]

        self._program.restore()
        own_sizes = self.clues(candidate).sizes()
        if like:
            own_sizes = [like.size] if like.size else []
        found = []
        for first, start in enumerate(self._partial_plans(candidate), 1):
            forms = self._forms(start, with_arrays)
            plan = replace(start.plan, has_an_example=bool(shape_of(start.example)))
            if like:
                forms = [form for form in forms if form.alive == like.form.alive]
            for second, form in enumerate(forms[: MAX_RANK // first], 1):
                sizes = self._sizes(start, form, own_sizes)
                for third, size in enumerate(sizes[: MAX_RANK // first // second], 1):
                    found.append((first * second * third, replace(plan, form=form, size=size)))
        return sorted(found, key=lambda pair: pair[0])

    def _forms(self, start: _PartialPlan, with_arrays: bool) -> list[Form]:
        plan, example = start
        style = self._request.style
        constants = self.clues(plan.candidate).constants
        if container_of(example) not in ("", "empty") and (style == "any" or plan.into):
            forms = forms_like(example, constants)
        else:
            forms = self._usual_forms(constants, with_arrays or style == "numpy")
        suitable = []
        for form in forms:
            # We cannot make the program's cell objects. We can only change the ones that it has.
            if style in ("any", form.style) and (plan.into or not form.attribute):
                suitable.append(form)
        return suitable

    def _usual_forms(self, constants: list[Any], with_arrays: bool) -> list[Form]:
        program = self._program
        forms = usual_forms(constants, program.uses_numpy)
        if with_arrays and not program.uses_numpy:
            forms.append(Form("array"))
        if {array.dtype.kind for array in program.arrays} != {"b"}:
            return forms
        # All the program's own arrays hold bools, so do not give it numbers.
        return [form for form in forms if form.style not in ("int", "numpy") or form.alive is True]

    def _sizes(self, start: _PartialPlan, form: Form, own: list[Size]) -> list[Size | None]:
        plan, example = start
        if not form.has_edges:
            return [None]
        if plan.into and is_full_size(example):
            if any(role in SIZES for role in roles(plan.constructor)):
                return [self._request.size]
            return [shape_of(example)]
        if size := self._request.size:
            return [size, size[::-1]]
        if is_full_size(example):
            own = list(dict.fromkeys([shape_of(example) or LARGE, *own]))
        is_told_the_size = any(role in SIZES for role in plan.roles)
        return [*own] if form.style == "set" and not is_told_the_size else [None, *own]

    def _partial_plans(self, candidate: Candidate) -> list[_PartialPlan]:
        owner, ranked = candidate.owner, []
        takes_self = bool(owner) and isfunction(getattr_static(owner, candidate.short_name))
        objects = self._objects_of(owner) if owner else [(None, None)]
        for first, call in enumerate(calls(candidate.function, self._program, takes_self), 1):
            for second, (constructor, holder) in enumerate(objects, 1):
                plan = CallPlan(candidate, call, constructor, holder)
                starts = self._as_an_argument(plan) or self._in_a_variable(plan)
                for third, start in enumerate(starts, 1):
                    ranked.append((first * second * third, start))
        ranked.sort(key=lambda pair: pair[0])
        return [start for _, start in ranked[:MAX_RANK]]

    def _as_an_argument(self, plan: CallPlan) -> list[_PartialPlan]:
        candidate = plan.candidate
        for taker, call in (
            (candidate.function, plan.arguments),
            (candidate.owner, plan.constructor),
        ):
            for parameter, value in call or ():
                if value is Role.BOARD and taker:
                    return [
                        _PartialPlan(plan, seen_arguments(taker, self._program).get(parameter.name))
                    ]
        return []

    def _in_a_variable(self, plan: CallPlan) -> list[_PartialPlan]:
        """Try each variable that the function uses, and that could hold its board."""
        boards = self._boards_used_by(plan)
        if not boards:
            return []
        first_halves = self._first_halves(plan)
        starts = []
        for path, board in boards.items():
            starts.append(_start_with_variables(plan, [path], board))
            for first in first_halves[:1]:
                starts.append(_start_with_variables(replace(plan, first=first), [path], board))

        likeliest, board = next(iter(boards.items()))
        twins = [
            path for path in boards if shape_of(board) and shape_of(boards[path]) == shape_of(board)
        ]
        if len(twins) > 1:  # A second buffer may have to match the first.
            starts.append(_start_with_variables(plan, twins, board))
        for flag in self._flags(plan)[:_MAX_PLACES]:  # The game may be paused.
            starts.append(_start_with_variables(replace(plan, flag=flag), [likeliest], board))
        return starts

    def _variables(self, plan: CallPlan) -> Iterator[tuple[Path, Any]]:
        arguments = {parameter.name: value for parameter, value in plan.arguments}
        return self._program.walk({HOLDER: plan.holder} | arguments | self._program.modules)

    def _boards_used_by(self, plan: CallPlan) -> dict[Path, Any]:
        names = self.clues(plan.candidate).names | {each.parameter.name for each in plan.arguments}
        boards: dict[Path, Any] = {}
        for path, value in self._variables(plan):
            is_board = last_name(path) in names and container_of(value)
            if is_board and not any(value is board for board in boards.values()):
                boards[path] = value
        paths = sorted(boards, key=lambda path: _board_rank(boards[path]))
        return {path: boards[path] for path in paths[:_MAX_PLACES]}

    def _first_halves(self, plan: CallPlan) -> list[Path]:
        name = self._program.called_before.get(plan.candidate.short_name)
        if not name:
            return []
        return [
            path for path, value in self._variables(plan) if path[-1] == name and code_of(value)
        ]

    def _flags(self, plan: CallPlan) -> list[Path]:
        names = plan.candidate.code.co_names if plan.candidate.code else ()
        flags = []
        for path, value in self._variables(plan):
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
            caller = Caller(CallPlan(Candidate("", owner, owner), [], call), self._program)
            try:
                with self._program.watch.limit(_SECONDS_TO_CONSTRUCT, 100_000):
                    found.append((call, caller.set_up(probes(LARGE)[0])[HOLDER]))
            except Stopped:
                break
            except (Exception, SystemExit):
                continue
        self._program.restore()
        values = self._program.values_of(self._program.variables)
        found[1:1] = [(None, value) for value in values if type(value) is owner][:1]
        with suppress(TypeError):
            found.append((None, object.__new__(owner)))  # It may need no setting up at all.
        self._objects[owner] = found
        return found


def _start_with_variables(plan: CallPlan, paths: list[Path], example: Any) -> _PartialPlan:
    """Make a plan that puts our board into some of the program's variables."""
    plan = replace(plan, into=tuple(paths))
    if plan.constructor and is_full_size(example) and shape_of(example) != LARGE:
        # The class does not make the size that it is asked for, so always ask for the same.
        numbers = dict(zip(SIZES, (*LARGE, LARGE[0], LARGE, LARGE), strict=True))
        constructor = [
            Argument(parameter, numbers.get(value, value) if isinstance(value, Role) else value)
            for parameter, value in plan.constructor
        ]
        plan = replace(plan, constructor=constructor)
    return _PartialPlan(plan, example)


def _board_rank(board: Any) -> int:
    """Return a lower number for a value that is more likely to be the real board."""
    if is_full_size(board):
        return 0
    return 1 if container_of(board) in ("set", "empty") else 2
