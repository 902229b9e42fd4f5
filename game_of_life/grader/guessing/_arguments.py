"""List the ways to choose the arguments of a function."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from enum import Enum
from itertools import pairwise, permutations
from typing import Any, Final, NamedTuple

from game_of_life.grader.guessing._forms import container_of, is_pair
from game_of_life.grader.guessing._program import Program, Roots
from game_of_life.grader.running.functions import code_of
from game_of_life.grader.running.stand_ins import StandIn

_BOARD_NAME: Final = "(?i)board|grid|cells|state|world|matri|field|pattern|univers|^(old|new|cur)"
_SIZE_NAME: Final = "(?i)^(?!cell|tile).*(row|col(?!o)|width|height|size|side|dim|shape)|^[nmwh]$"
_MAX_CALLS: Final = 24


class Role(Enum):
    """The things that we may pass as an argument."""

    BOARD = "board"
    NEW_BOARD = "new board"
    COPY = "copy of the board"
    ROWS = "rows"
    COLUMNS = "columns"
    SIDE = "side"
    SHAPE = "(rows, columns)"
    TURNED_SHAPE = "(columns, rows)"
    ONE = "1"  # This can mean one generation, or one pixel for each cell.


class Argument(NamedTuple):
    parameter: inspect.Parameter
    value: Any  # A Role, a stand-in, or a value of the program's own.


Call = list[Argument]
SIZES: Final = (Role.ROWS, Role.COLUMNS, Role.SIDE, Role.SHAPE, Role.TURNED_SHAPE)


def roles(call: Call | None) -> list[Role]:
    return [value for _, value in call or () if isinstance(value, Role)]


def calls(function: Callable[..., Any], program: Program, skips_self: bool = False) -> list[Call]:
    """List the ways to fill in the parameters of a function or a class, the likeliest first."""
    parameters = _parameters(function)[skips_self:]
    seen = seen_arguments(function, program)
    ranked = []
    for given in _choices_of_roles(parameters):
        penalty = sum(_penalty(each, given.get(each.name), seen) for each in parameters)
        # The other parameters get the program's own values, or else the number 1.
        with_own, with_ones = [], []
        for each in parameters:
            is_required = each.default is each.empty
            if each.name in given:
                with_own.append(Argument(each, given[each.name]))
                with_ones.append(Argument(each, given[each.name]))
            elif is_required or each.name in seen:
                with_own.append(Argument(each, _own_value(each.name, seen, program)))
                if is_required:
                    with_ones.append(Argument(each, Role.ONE))
        ranked.append((penalty, with_own))
        if len(with_own) > len(given):
            ranked.append((penalty + 1, with_ones))
    ranked.sort(key=lambda pair: pair[0])
    return [call for _, call in ranked[:_MAX_CALLS]]


def is_made_up(call: Call | None) -> bool:
    """Return True if the call passes a 1, or passes values that do not suit the names."""
    penalty = 0
    for parameter, value in call or ():
        if value is Role.BOARD:
            penalty += not re.search(_BOARD_NAME, parameter.name)
        elif isinstance(value, Role):
            penalty += _penalty(parameter, value, {})
    return penalty > 1 or Role.ONE in roles(call)


def seen_arguments(function: Callable[..., Any], program: Program) -> Roots:
    """Return the arguments that the program itself first passed to a function or a class."""
    is_class = isinstance(function, type)
    code = code_of(inspect.getattr_static(function, "__init__") if is_class else function)
    return program.calls[code].arguments if code in program.calls else {}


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


def _choices_of_roles(parameters: list[inspect.Parameter]) -> Iterator[dict[str, Role]]:
    """Yield each way to choose which parameters get the board, a new board and the size."""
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
    """If a parameter is optional, or is one of many, its name must suit the role."""
    if re.search(pattern, parameter.name) or (pattern == _BOARD_NAME and len(among) == 1):
        return True
    return parameter.default is parameter.empty and len(among) <= 5


def _penalty(parameter: inspect.Parameter, role: Role | None, seen: Roots) -> int:
    """Return 0 if the role suits the parameter, and a higher number the less it suits it."""
    is_board = bool(re.search(_BOARD_NAME, parameter.name))
    is_size = bool(re.search(_SIZE_NAME, parameter.name))
    if parameter.name in seen:
        is_board = bool(container_of(seen[parameter.name]))
        is_size &= isinstance(seen[parameter.name], int) or is_pair(seen[parameter.name])
    if role is None:
        return 2 if is_board or is_size else int(parameter.default is parameter.empty)

    is_unusual = role in (Role.SHAPE, Role.TURNED_SHAPE, Role.NEW_BOARD, Role.COPY, Role.ONE)
    if role in SIZES:
        suits_it, suits_another_role, penalty = is_size, is_board, 2
    else:
        suits_it, suits_another_role, penalty = is_board, is_size, 1
    if suits_it:
        penalty = 0
    elif suits_another_role:
        penalty = 4
    return penalty + is_unusual


def _own_value(name: str, seen: Roots, program: Program) -> Any:
    if name in seen:
        return seen[name]
    values = program.variables.get(name) or program.variables.get(name.upper())
    return values[0] if values else StandIn(program.watch)
