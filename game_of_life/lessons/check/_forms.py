"""The forms that students give a board, and how to turn each to and from rows of bool."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import permutations
from types import CodeType, FunctionType
from typing import Any, Final

from game_of_life.lessons.check._trials import Rows, Size

_MAX_SYMBOLS: Final = 10
_WORDS: Final = ("alive", "live", "dead", "on", "off")


class MisshapenError(Exception):
    """A value is not a board of the expected form and size."""


@dataclass(frozen=True)
class Table:
    """Rows of two values, which `pack` puts in their container."""

    style: str
    title: str
    dead: Any
    alive: Any
    pack: Callable[[list[list[Any]]], Any] = list
    has_edges = True

    def write(self, rows: Rows) -> Any:
        return self.pack([[self.alive if cell else self.dead for cell in row] for row in rows])

    def read(self, board: Any, size: Size) -> Rows:
        board = board.tolist() if hasattr(board, "tolist") else board
        if isinstance(board, dict) and self.style == "dict":
            board = [[board.get((r, c), 0) for c in range(size[1])] for r in range(size[0])]
        kinds = (list,) if self.style == "strict" else (list, tuple, str)
        if not isinstance(board, kinds) or isinstance(board, str):
            found = "None (is a return missing?)" if board is None else f"a {type(board).__name__}"
            raise MisshapenError(f"expected a list of rows, but got {found}")
        if len(board) != size[0]:
            raise MisshapenError(f"expected {size[0]} rows, but got {len(board)}")
        for number, row in enumerate(board):
            if not isinstance(row, kinds) and (
                self.style == "strict" or not hasattr(row, "tolist")
            ):
                raise MisshapenError(f"row {number} is a {type(row).__name__}, not a list")
            if len(row) != size[1]:
                raise MisshapenError(f"row {number} has {len(row)} cells, not {size[1]}")
            for cell in row:
                if cell not in (self.dead, self.alive):
                    wanted = f"{self.alive!r} or {self.dead!r}"
                    raise MisshapenError(f"row {number} holds {cell!r:.40}, not {wanted}")
        return [[bool(cell == self.alive) for cell in row] for row in board]

    def is_native(self, board: Any) -> bool:
        """Say whether a result came back in just this form, and not in one that equals it."""
        mine = self.write([[False, True]])
        if self.style == "strict" or not isinstance(mine, list):
            return isinstance(board, type(mine))
        is_bool = all(isinstance(cell, bool) for row in board for cell in row)
        return type(board[0]) is type(mine[0]) and is_bool == (self.style == "bool")


@dataclass(frozen=True)
class LiveCells:
    """A collection of pairs. With no edges, (0, 0) stands one cell in from a trial's dead rim."""

    title: str
    pack: type[set[Any] | list[Any]]
    has_edges: bool
    style = "set"

    def write(self, rows: Rows) -> Any:
        start = 0 if self.has_edges else -1
        return self.pack(
            (r, c)
            for r, row in enumerate(rows, start)
            for c, alive in enumerate(row, start)
            if alive
        )

    def read(self, board: Any, size: Size) -> Rows:
        if not isinstance(board, set | frozenset | list | tuple):
            raise MisshapenError(f"expected a set of live cells, but got a {type(board).__name__}")
        start = 0 if self.has_edges else -1
        places = [[(r + start, c + start) for c in range(size[1])] for r in range(size[0])]
        cells = {cell if isinstance(cell, tuple) else repr(cell) for cell in board}
        for stray in cells.difference(*places):
            raise MisshapenError(f"it holds {stray!s:.40}, which is no cell that could be alive")
        return [[place in cells for place in row] for row in places]

    def is_native(self, board: Any) -> bool:
        return isinstance(board, list) == (self.pack is list)


Form = Table | LiveCells


def forms(style: str, code: list[object], lists_served: Callable[[], bool]) -> Iterator[Form]:
    """Yield the forms to try, the likeliest first. The code's own constants supply the symbols."""
    if style == "strict":
        yield Table(style, "lists of bool", False, True)
    else:
        yield from (form for form in _all_forms(code, lists_served) if style in ("any", form.style))


def _all_forms(code: list[object], lists_served: Callable[[], bool]) -> Iterator[Form]:
    yield Table("bool", "lists of bool", False, True)
    yield Table("int", "lists of 0 and 1", 0, 1)
    constants = list(dict.fromkeys(_constants(code, set())))
    names = getattr(code[0], "__globals__", {}).values()
    homes = (
        getattr(each, "__name__" if type(each) is type(sys) else "__module__", "") for each in names
    )
    if uses_numpy := any(str(home).startswith(("numpy", "scipy")) for home in homes):
        yield from _arrays(constants)
    for kind in (set, list):
        yield LiveCells(f"a {kind.__name__} of live cells, judged without edges", kind, False)
        yield LiveCells(f"a {kind.__name__} of live cells", kind, True)

    texts = [text for text in constants if isinstance(text, str) and text.isprintable()]
    symbols = [mark for text in texts if len(text) <= 2 for mark in text]
    symbols += [text for text in texts if len(text) == 2 or text.lower() in _WORDS]
    for alive, dead in permutations([*dict.fromkeys([*symbols[:_MAX_SYMBOLS], "X", "."])], 2):
        yield Table("chars", f"lists of characters, {alive!r} alive and {dead!r} dead", dead, alive)
        if len(alive + dead) == 2:
            title = f"rows as strings, {alive!r} alive and {dead!r} dead"
            yield Table("strings", title, dead, alive, lambda rows: list(map("".join, rows)))
    yield Table("dict", "a dict from each cell to 0 or 1", 0, 1, _as_dict)
    # An array would hide a list's own faults, such as a shallow copy(), so it is a last resort.
    if not uses_numpy and not lists_served() and find_spec("numpy"):
        yield from _arrays(constants)


def _as_dict(rows: list[list[Any]]) -> dict[tuple[int, int], Any]:
    return {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}


def _arrays(constants: list[object]) -> Iterator[Form]:
    import numpy  # Only for code that may want an array.

    yield Table("numpy", "a NumPy array of 0 and 1", 0, 1, numpy.array)
    yield Table("numpy", "a NumPy array of bool", False, True, numpy.array)
    if 255 in constants:
        yield Table("numpy", "a NumPy array of 0 and 255", 0, 255, numpy.array)


def _constants(values: Iterable[object], seen: set[int]) -> Iterator[object]:
    """Yield the strings and numbers in some code, and in whatever it names."""
    for value in values:
        if isinstance(value, str | int):
            yield value
        elif id(value) not in seen:
            seen.add(id(value))
            yield from _constants(_parts(value), seen)


def _parts(value: object) -> list[object]:
    if isinstance(value, FunctionType):
        names = list(_names(value.__code__))
        used = [value.__globals__.get(name) for name in names]
        # Of a module, only what the function takes from it.
        used += [vars(each).get(name) for each in used if type(each) is type(sys) for name in names]
        own = [each for each in used if not _is_library(each)]
        return [value.__code__, *(value.__defaults__ or ()), *own]
    if isinstance(value, CodeType):
        return list(value.co_consts)
    if isinstance(value, type):
        return [part for kind in value.__mro__[:-1] for part in vars(kind).values()]
    if isinstance(value, dict):
        return [*value, *value.values()][:100]
    if isinstance(value, tuple | list | set | frozenset):
        return list(value)[:100]
    return (
        [getattr(value, "__func__", None)] if isinstance(value, staticmethod | classmethod) else []
    )


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)


def _is_library(value: object) -> bool:
    if not isinstance(value, FunctionType | type):
        return False
    return (value.__module__ or "").partition(".")[0] in {
        *sys.stdlib_module_names,
        "numpy",
        "scipy",
    }
