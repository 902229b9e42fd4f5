"""The forms in which students store a board. We convert each form to and from rows of bool."""

from dataclasses import dataclass
from enum import Enum
from importlib import import_module
from itertools import permutations, product
from typing import Any, Final

from game_of_life.grader.judging.boards import Rows, Size, size_of
from game_of_life.grader.judging.step import WrongShapeError, as_list, read_rows

_MAX_SYMBOLS: Final = 7
_LIVE_CELLS: Final = ("set", "list of cells", "dict of cells")
_TITLES: Final = {"strings": "rows as strings", "array": "a NumPy array", "dict": "a dict"}


@dataclass(frozen=True)
class Form:
    container: str  # A name that container_of() returns.
    dead: Any = 0
    alive: Any = 1
    attribute: str = ""  # If the cells are objects, the attribute that holds the state.
    has_edges: bool = True  # A set of live cells may have no edges.

    @property
    def style(self) -> str:
        """The name of this form in --style."""
        if self.container == "lists":
            return {bool: "bool", int: "int", str: "chars"}.get(type(self.alive), "")
        if self.container in _LIVE_CELLS:
            return "set"
        return "numpy" if self.container == "array" else self.container

    @property
    def title(self) -> str:
        if self.container in _LIVE_CELLS:
            title = f"a {self.container.split()[0]} of live cells"
            return title if self.has_edges else f"{title}, judged without edges"
        title = _TITLES.get(self.container, self.container)
        if self.attribute:
            return f"{title} of objects, each with its .{self.attribute}"
        if isinstance(self.alive, bool):
            return f"{title} of bool"
        if isinstance(self.alive, int | float):
            return f"{title} of {self.dead:g} and {self.alive:g}"
        title = "lists of characters" if self.style == "chars" else title
        return f"{title}, {self.alive!r} alive and {self.dead!r} dead"

    def write(self, rows: Rows) -> Any:
        if self.container in _LIVE_CELLS:
            places = self._places(size_of(rows))
            cells = [place for place, (r, c) in places.items() if rows[r][c]]
            if self.container == "dict of cells":
                return dict.fromkeys(cells, True)
            return set(cells) if self.container == "set" else cells
        table = self._table(rows)
        if self.container == "strings":
            return ["".join(row) for row in table]
        if self.container == "array":
            return import_module("numpy").array(table)  # Only for code that may want one.
        if self.container == "dict":
            return {(r, c): table[r][c] for r, c in self._places(size_of(rows))}
        return table

    def _table(self, rows: Rows) -> list[list[Any]]:
        return [[self.alive if alive else self.dead for alive in row] for row in rows]

    def refill(self, board: Any, rows: Rows) -> bool:
        """Put cells into the program's own board, if that can be done."""
        if self.attribute:
            for cells, states in zip(_rows_of(board), rows, strict=True):
                for cell, alive in zip(cells, states, strict=True):
                    setattr(cell, self.attribute, self.alive if alive else self.dead)
        elif container_of(board) != self.container or isinstance(board, tuple | frozenset):
            return False
        elif isinstance(board, dict) and shape_of(board) == size_of(rows):
            for keys, states in zip(_keys(board), self._table(rows), strict=True):
                board.update(zip(keys, states, strict=True))
        elif isinstance(board, set | dict):
            board.clear()
            board.update(self.write(rows))
        elif isinstance(board, list) or shape_of(board) == size_of(rows):
            board[:] = self.write(rows)
        else:
            return False
        return True

    def read(self, board: Any, size: Size) -> Rows:
        if self.container in _LIVE_CELLS:
            return self._read_live_cells(board, size)
        if isinstance(board, dict) and shape_of(board):
            board = _rows_of(board)
        if self.attribute and shape_of(board):
            board = [self._states_of(row) for row in _rows_of(board)]
        return read_rows(board, size, self.dead, self.alive)

    def _states_of(self, cells: Any) -> list[Any]:
        if not _is_sequence(cells):
            return []
        return [getattr(cell, self.attribute, None) for cell in cells]

    def is_same_form(self, board: Any) -> bool:
        """Return True if a board has exactly this form. For example, 1 must not replace True."""
        if not self.container.startswith(container_of(board) or "?"):
            return container_of(board) == "empty"
        if self.container != "lists" or self.attribute:
            return True
        is_bool = all(isinstance(cell, bool) for row in board for cell in row)
        return is_bool == isinstance(self.alive, bool)

    def _places(self, size: Size) -> dict[tuple[int, int], tuple[int, int]]:
        """Map the program's coordinates to ours. On the plane, (0, 0) is in the middle."""
        top, left = (0, 0) if self.has_edges else (size[0] // 2, size[1] // 2)
        return {(r - top, c - left): (r, c) for r, c in product(range(size[0]), range(size[1]))}

    def _read_live_cells(self, board: Any, size: Size) -> Rows:
        if isinstance(board, dict):
            board = [cell for cell, alive in board.items() if alive]
        if not isinstance(board, set | frozenset | list | tuple):
            raise WrongShapeError(f"expected a set of live cells, but got a {type(board).__name__}")
        rows, places = [[False] * size[1] for _ in range(size[0])], self._places(size)
        for cell in board:
            if not is_pair(cell) or tuple(cell) not in places:
                raise WrongShapeError(f"it holds {cell!s:.40}, which is no cell of the board")
            row, col = places[tuple(cell)]
            rows[row][col] = True
        return rows


def is_pair(value: Any) -> bool:
    if not isinstance(value, tuple | list) or len(value) != 2:
        return False
    return all(hasattr(type(each), "__index__") for each in value)


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or (hasattr(type(value), "ndim") and value.ndim > 0)


def _rows_of(board: Any) -> Any:
    """Return a board's rows, with any array as lists."""
    if isinstance(board, dict):
        return [[board[key] for key in keys] for keys in _keys(board)]
    return [as_list(row) for row in as_list(board)]


def _keys(board: dict[Any, Any]) -> list[list[Any]]:
    """Lay out the keys of a dict in rows. They may count from 1, or be pixels."""
    rows, cols = (sorted(set(axis)) for axis in zip(*board, strict=True))
    return [[(row, col) for col in cols] for row in rows]


def container_of(value: Any) -> str:
    """Name the kind of board that a value may be. If it can be none, return ""."""
    if hasattr(type(value), "tolist"):
        return "array" if getattr(value, "ndim", 0) == 2 else ""
    if isinstance(value, set | frozenset):
        return "set" if all(map(is_pair, list(value)[:1])) else ""
    if not isinstance(value, list | tuple | dict):
        return ""
    if not value:
        return "empty"
    first = next(iter(value))
    if isinstance(value, dict):
        return "dict" if is_pair(first) else ""
    if is_pair(first) and isinstance(first, tuple):
        return "list of cells"
    if isinstance(first, str):
        looks_like_rows = len(first) > 1 and len(first) == len(str(value[-1]))
        return "strings" if looks_like_rows else ""
    is_row_of_cells = _is_sequence(first) and len(first) > 0 and not _is_sequence(first[0])
    return "lists" if is_row_of_cells else ""


def is_full_size(board: object) -> bool:
    """Return False for a board such as [[]], which the program will replace later."""
    return min(shape_of(board) or (0,)) >= 3


def shape_of(board: Any) -> Size | None:
    container = container_of(board)
    if container == "dict" and all(map(is_pair, board)):
        rows, cols = (len(set(axis)) for axis in zip(*board, strict=True))
        return (rows, cols) if rows * cols == len(board) else None
    if container == "array":
        return board.shape[0], board.shape[1]
    return (len(board), len(board[0])) if container in ("lists", "strings") else None


def forms_like(example: Any, constants: list[Any]) -> list[Form]:
    """List the forms that a board of the program's own may have, the likeliest first."""
    container = container_of(example)
    if container == "dict" and not shape_of(example):
        container = "dict of cells"
    if container in _LIVE_CELLS:
        return [Form(container, has_edges=False), Form(container)]

    cells = [cell for row in _rows_of(example)[:50] if hasattr(row, "__len__") for cell in row]
    if cells and hasattr(cells[0], "__dict__") and not isinstance(cells[0], Enum):
        return _object_forms(container, cells, constants)
    pairs = _symbols(cells, constants)
    # NumPy adds bools, ints and floats each in its own way, so use the program's own type.
    is_numeric_array = container == "array" and example.dtype.kind in "iuf"
    if is_numeric_array:
        kind = type(cells[0]) if cells else int
        pairs = [(kind(dead), kind(alive)) for dead, alive in pairs if alive is not True]
    elif cells and isinstance(cells[0], bool):
        pairs = [(False, True)]
    return [Form(container, dead, alive) for dead, alive in pairs]


def usual_forms(constants: list[Any], with_arrays: bool) -> list[Form]:
    """List the forms to try where the program has shown us no board, the likeliest first."""
    arrays = [Form("array", *pair) for pair in _symbols([0], constants)] if with_arrays else []
    lists = [Form("lists", *pair) for pair in _symbols([False], constants)]
    found = arrays[:1] + lists + arrays[1:]
    for container in _LIVE_CELLS:
        found += [Form(container, has_edges=False), Form(container)]
    found.append(Form("dict"))
    for dead, alive in _symbols([], constants):
        found.append(Form("lists", dead, alive))
        if isinstance(dead, str) and isinstance(alive, str) and len(dead) == len(alive) == 1:
            found.append(Form("strings", dead, alive))
    return found


def _object_forms(container: str, cells: list[Any], constants: list[Any]) -> list[Form]:
    found = []
    for name in vars(cells[0]):
        states = [getattr(cell, name, None) for cell in cells]
        pairs = _symbols(states, constants)
        found += [(rank, Form(container, *pair, name)) for rank, pair in enumerate(pairs)]
    return [form for _, form in sorted(found, key=lambda each: each[0])]


def _symbols(cells: list[Any], constants: list[Any]) -> list[tuple[Any, Any]]:
    """List the pairs (dead, alive) that could be what these cells hold."""
    if not all(isinstance(cell, int | float | str | Enum | None) for cell in cells):
        return []
    seen = list(dict.fromkeys(cell for cell in cells if cell is not None))
    if len(seen) > 3:
        return []
    if cells and all(cell in (0, 1) for cell in seen):
        return _number_pairs(cells[0], constants)

    is_text = all(isinstance(cell, str | Enum) for cell in seen)
    others = _symbols_among(constants) if is_text else [0, 1]
    symbols = list(dict.fromkeys([*seen, *others]))[:_MAX_SYMBOLS]
    pairs = [pair for pair in permutations(symbols, 2) if pair != (1, 0)]
    if len(seen) > 1:
        pairs = [(dead, alive) for dead, alive in pairs if dead in seen and alive in seen]
    return sorted(pairs, key=lambda pair: max(map(symbols.index, pair)))


def _number_pairs(example: Any, constants: list[Any]) -> list[tuple[Any, Any]]:
    pairs: list[tuple[Any, Any]] = [(0, 1), (False, True)]
    if isinstance(example, bool):
        pairs.reverse()
    if 255 in constants:  # Programs that draw an image often use 255 for white.
        pairs.append((0, 255))
    return pairs


def _symbols_among(constants: list[Any]) -> list[Any]:
    symbols: list[Any] = []
    for value in constants:
        if isinstance(value, Enum) or (isinstance(value, str) and _is_symbol(value)):
            symbols.append(value)
        if isinstance(value, str) and len(value) == 2:  # As in ".#"[alive].
            symbols += value
    return symbols


def _is_symbol(text: str) -> bool:
    return 0 < len(text) <= 7 and "\n" not in text
