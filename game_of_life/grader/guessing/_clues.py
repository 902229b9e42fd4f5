"""What a function's code hints about how to call it. Hints only order the search."""

import dis
import inspect
import re
from enum import Enum
from itertools import permutations
from types import CodeType
from typing import Any, Final

from game_of_life.grader.guessing._forms import shape_of
from game_of_life.grader.guessing._program import Program, Subject, code_of
from game_of_life.grader.judging.boards import Size

_STEP_NAME: Final = "(?i)step|next_?(gen|state|board|grid|$)|tick|evol|advance|update|generation"
_MAX_GUESSED_CELLS: Final = 40_000  # More is a window's pixels.
_MAX_CELLS: Final = 10**6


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
        for earlier in program.variables.get(program.called_before.get(subject.short_name, ""), ()):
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
