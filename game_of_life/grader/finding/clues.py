"""What a function's code hints about how to call it. Hints only order the search."""

import dis
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from enum import Enum
from itertools import pairwise, permutations
from types import CodeType
from typing import Any, Final, NamedTuple

from game_of_life.grader.finding.forms import container_of, is_pair, shape_of
from game_of_life.grader.finding.program import Program, Roots, Subject, code_of
from game_of_life.grader.judging.trials import Size
from game_of_life.grader.running.stand_ins import StandIn

_STEP_NAME: Final = "(?i)step|next_?(gen|state|board|grid|$)|tick|evol|advance|update|generation"
_BOARD_NAME: Final = "(?i)board|grid|cells|state|world|matri|field|pattern|univers|^(old|new|cur)"
_SIZE_NAME: Final = "(?i)^(?!cell|tile).*(row|col(?!o)|width|height|size|side|dim|shape)|^[nmwh]$"
_MAX_CALLS: Final = 24
_MAX_GUESSED_CELLS: Final = 40_000  # More is a window's pixels.
_MAX_CELLS: Final = 10**6


class Role(Enum):
    """What we may give as an argument."""

    BOARD = "board"
    NEW_BOARD = "new board"
    COPY = "copy of the board"
    ROWS = "rows"
    COLUMNS = "columns"
    SIDE = "side"
    SHAPE = "(rows, columns)"
    TURNED_SHAPE = "(columns, rows)"
    ONE = "1"  # One generation, or one pixel for a cell.


class Argument(NamedTuple):
    parameter: inspect.Parameter
    value: Any  # A Role, a stand-in, or a value of the program's own.


Call = list[Argument]
SIZES: Final = (Role.ROWS, Role.COLUMNS, Role.SIDE, Role.SHAPE, Role.TURNED_SHAPE)


def roles(call: Call | None) -> list[Role]:
    return [value for _, value in call or () if isinstance(value, Role)]


def is_named_as_a_step(subject: Subject) -> bool:
    return bool(re.search(_STEP_NAME, subject.short_name))


class Clues:
    """The names and constants in a function, and in all of the student's that it refers to."""

    def __init__(self, subject: Subject, program: Program) -> None:
        self.names: set[str] = set()
        self.constants: list[Any] = []
        self._program = program
        self._codes: set[CodeType] = set()
        self._follow(subject.function)
        for earlier in program.variables.get(program.before.get(subject.short_name, ""), ()):
            self._follow(earlier)
        self.mentions_three = any(type(each) is int and each == 3 for each in self.constants)
        if subject.owner:
            self._follow(inspect.getattr_static(subject.owner, "__init__"))

    def _follow(self, value: Any, depth: int = 0) -> None:
        code = value if isinstance(value, CodeType) else code_of(value)
        if code and code not in self._codes and (value is code or self._is_theirs(value)):
            self._codes.add(code)
            names = [name for name in code.co_names if name not in self.names]
            self.names.update(names)
            named = [each for name in names for each in self._program.variables.get(name, ())]
            for each in (*named, *_literals(code), *(getattr(value, "__defaults__", None) or ())):
                self._follow(each)
        elif isinstance(value, int | str | Enum):
            self.constants.append(value)
        elif isinstance(value, type) and issubclass(value, Enum):
            self.constants += list(value)
        elif isinstance(value, tuple | list | set | frozenset | dict) and len(value) <= 4 > depth:
            for each in (*value, *value.values()) if isinstance(value, dict) else value:
                self._follow(each, depth + 2)

    def _is_theirs(self, function: object) -> bool:
        return not self._codes or self._program.is_own(function)

    def numbers(self) -> list[int]:
        """List the numbers that could be a side, with those of a window cut into cells."""
        found = [each for each in self.constants if type(each) is int and 4 < each <= 2000]
        found = list(dict.fromkeys(found))[:8]
        for whole, part in permutations(list(found), 2):
            if whole >= 50 and whole // part > 4:
                found.append(whole // part)
        return list(dict.fromkeys(found))

    def knows_no_size(self) -> bool:
        """Say whether the code can learn a size only from the board that it is given."""
        values = [each for name in self.names for each in self._program.variables.get(name, ())]
        has_boards = any(map(shape_of, values))
        return not has_boards and not any(type(each) is int and each > 4 for each in self.constants)

    def sizes(self) -> list[Size]:
        """List the sizes that the code may be fixed to: its own boards', then its numbers'."""
        found = []
        for values in self._program.variables.values():
            found += [shape for shape in map(shape_of, values) if shape and min(shape) > 3]
        found = [size for size in found if size[0] * size[1] <= _MAX_CELLS]
        found.sort(key=lambda size: -size[0] * size[1])
        numbers = self.numbers()
        pairs = [(side, side) for side in numbers] + list(permutations(numbers, 2))
        pairs.sort(key=lambda pair: max(map(numbers.index, pair)))
        found += [pair for pair in pairs if pair[0] * pair[1] <= _MAX_GUESSED_CELLS]
        return list(dict.fromkeys(found))


def _literals(code: CodeType) -> list[Any]:
    """From Python 3.14 on, small numbers are not among a function's constants."""
    steps = dis.get_instructions(code)
    return [*code.co_consts, *(each.argval for each in steps if each.opname == "LOAD_SMALL_INT")]


def calls(function: Callable[..., Any], program: Program, skips_self: bool = False) -> list[Call]:
    """List the ways to fill in the parameters of a function or a class, the likeliest first."""
    parameters = _parameters(function)[skips_self:]
    seen = seen_arguments(function, program)
    ranked = []
    for given in _castings(parameters):
        misfit = sum(_misfit(each, given.get(each.name), seen) for each in parameters)
        for extra, uses_own in enumerate((True, False)):
            call = []
            for each in parameters:
                if each.name in given:
                    call.append(Argument(each, given[each.name]))
                elif uses_own and (each.name in seen or each.default is each.empty):
                    call.append(Argument(each, _own_value(each.name, seen, program)))
                elif each.default is each.empty:
                    call.append(Argument(each, Role.ONE))
            ranked.append((misfit + extra, call))
            if len(given) == len(parameters) or (len(call) == len(given) and uses_own):
                break
    ranked.sort(key=lambda pair: pair[0])
    return [call for _, call in ranked[:_MAX_CALLS]]


def seen_arguments(function: Callable[..., Any], program: Program) -> Roots:
    is_class = isinstance(function, type)
    code = code_of(inspect.getattr_static(function, "__init__") if is_class else function)
    return program.calls.get(code, {}) if code else {}


def _parameters(function: Callable[..., Any]) -> list[inspect.Parameter]:
    options: dict[str, Any] = {}
    if sys.version_info >= (3, 14):  # pragma: no cover
        from annotationlib import Format

        options["annotation_format"] = Format.STRING  # Evaluating one may raise NameError.
    try:
        found = list(inspect.signature(function, **options).parameters.values())
    except (TypeError, ValueError):
        return [inspect.Parameter("board", inspect.Parameter.POSITIONAL_ONLY)]
    named = [each for each in found if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    if named or isinstance(function, type):
        return named
    return [each for each in found if each.kind == each.VAR_POSITIONAL]  # A decorator's *args.


def _castings(parameters: list[inspect.Parameter]) -> Iterator[dict[str, Role]]:
    """Yield each way to hand out the parts of board, new board and size."""
    boards = [each.name for each in parameters if _may_be(_BOARD_NAME, each, parameters)]
    sides = [each.name for each in parameters if _may_be(_SIZE_NAME, each, parameters)]
    with_boards: list[dict[str, Role]] = [{name: Role.BOARD} for name in boards]
    for role in (Role.NEW_BOARD, Role.COPY):
        with_boards += [{old: Role.BOARD, new: role} for old, new in permutations(boards, 2)]
    with_sizes: list[dict[str, Role]] = []
    for first, second in pairwise(sides):
        with_sizes.append({first: Role.ROWS, second: Role.COLUMNS})
        with_sizes.append({first: Role.COLUMNS, second: Role.ROWS})
    for role in (Role.SIDE, Role.SHAPE, Role.TURNED_SHAPE):
        with_sizes += [{name: role} for name in sides]
    for board in (*with_boards, {}):
        for size in ({}, *with_sizes):
            if not board.keys() & size.keys():
                yield board | size


def _may_be(pattern: str, parameter: inspect.Parameter, among: list[inspect.Parameter]) -> bool:
    """An optional parameter could be anything, and so could one of many: it needs the name."""
    if re.search(pattern, parameter.name) or (pattern == _BOARD_NAME and len(among) == 1):
        return True
    return parameter.default is parameter.empty and len(among) <= 5


def _misfit(parameter: inspect.Parameter, role: Role | None, seen: Roots) -> int:
    """Say how unlikely a part is for a parameter, by its name and by what the program gave it."""
    is_board = bool(re.search(_BOARD_NAME, parameter.name))
    is_size = bool(re.search(_SIZE_NAME, parameter.name))
    if parameter.name in seen:
        is_board = bool(container_of(seen[parameter.name]))
        is_size &= isinstance(seen[parameter.name], int) or is_pair(seen[parameter.name])
    if role is None:
        return 2 if is_board or is_size else int(parameter.default is parameter.empty)
    if role in SIZES:
        return (0 if is_size else 4 if is_board else 2) + (role in SIZES[3:])
    return (0 if is_board else 4 if is_size else 1) + (role is not Role.BOARD)


def _own_value(name: str, seen: Roots, program: Program) -> Any:
    if name in seen:
        return seen[name]
    values = program.variables.get(name) or program.variables.get(name.upper())
    return values[0] if values else StandIn()
