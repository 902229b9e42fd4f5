"""Read a function's code for hints about how to call it. Hints only say what to try first."""

import dis
import inspect
import re
from enum import Enum
from itertools import permutations
from types import CodeType
from typing import Any, Final

from game_of_life.grader.guessing._forms import shape_of
from game_of_life.grader.guessing._program import Program
from game_of_life.grader.judging.boards import Size
from game_of_life.grader.running.functions import Candidate, code_of

_STEP_NAME: Final = "(?i)step|next_?(gen|state|board|grid|$)|tick|evol|advance|update|generation"
_MAX_GUESSED_CELLS: Final = 40_000  # A larger size is probably a window's size in pixels.
_MAX_CELLS: Final = 10**6
_CONTAINERS: Final = (tuple, list, set, frozenset, dict)
_MAX_DEPTH: Final = 2  # We look inside a list of lists, but no deeper.


def is_named_as_a_step(candidate: Candidate) -> bool:
    return bool(re.search(_STEP_NAME, candidate.short_name))


class Clues:
    """The names and constants in a function, and in the student's other functions that it uses."""

    def __init__(self, candidate: Candidate, program: Program) -> None:
        self.names: set[str] = set()
        self.constants: list[Any] = []
        self._program = program
        self._codes: set[CodeType] = set()
        self._follow(candidate.function)
        for earlier in program.variables.get(
            program.called_before.get(candidate.short_name, ""), ()
        ):
            self._follow(earlier)
        self.mentions_three = any(type(each) is int and each == 3 for each in self.constants)
        if candidate.owner:
            self._follow(inspect.getattr_static(candidate.owner, "__init__"))

    def _follow(self, value: Any, depth: int = 0) -> None:
        code = value if isinstance(value, CodeType) else code_of(value)
        if code and code not in self._codes and (value is code or self._is_students(value)):
            self._codes.add(code)
            names = [name for name in code.co_names if name not in self.names]
            self.names.update(names)
            named = self._program.values_of(names)
            for each in (*named, *_literals(code), *(getattr(value, "__defaults__", None) or ())):
                self._follow(each)
        elif isinstance(value, int | str | Enum):
            self.constants.append(value)
        elif isinstance(value, _CONTAINERS) and len(value) <= 4 and depth < _MAX_DEPTH:
            for each in (*value, *value.values()) if isinstance(value, dict) else value:
                self._follow(each, depth + 1)

    def _is_students(self, function: object) -> bool:
        return not self._codes or self._program.is_own(function)

    def numbers(self) -> list[int]:
        """List the numbers that may be a height or a width, including window size // cell size."""
        found = [each for each in self.constants if type(each) is int and 4 < each <= 2000]
        found = list(dict.fromkeys(found))[:8]
        for whole, part in permutations(list(found), 2):
            if whole >= 50 and whole // part > 4:
                found.append(whole // part)
        return list(dict.fromkeys(found))

    def knows_no_size(self) -> bool:
        """Return True if the code can get a size only from the board that we give it."""
        values = self._program.values_of(self.names)
        has_boards = any(map(shape_of, values))
        return not has_boards and not any(type(each) is int and each > 4 for each in self.constants)

    def sizes(self) -> list[Size]:
        """List the fixed sizes that the code may have. The sizes of its own boards come first."""
        found = []
        for shape in map(shape_of, self._program.values_of(self._program.variables)):
            if shape and min(shape) > 3 and shape[0] * shape[1] <= _MAX_CELLS:
                found.append(shape)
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
