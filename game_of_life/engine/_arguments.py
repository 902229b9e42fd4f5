"""What callers hand to a board: made plain, or refused at once with a hint."""

from collections.abc import Iterable, Iterator, Mapping, Set
from operator import index
from typing import Any, Final, Protocol

from game_of_life.engine.geometry import Bounds, Cell, Strip, from_digits

# Any number equal to 0 or 1 finds its key here, whether it is a bool, a float or NumPy's.
_DIGITS: Final = dict.fromkeys([1, *"OoXx*#1"], "1") | dict.fromkeys([0, *".0-_ "], "0")


class _ArrayLike(Protocol):
    def __array__(self) -> Any: ...


Rows = str | Iterable[Iterable[Any]] | _ArrayLike


def whole(number: Any, name: str) -> int:
    """Return a plain int, which unlike NumPy's cannot overflow."""
    try:
        return index(number)
    except TypeError:
        hint = "; use int() to round it" if isinstance(number, float) else ""
        raise TypeError(f"{name} must be a whole number, not {number!r:.40}{hint}") from None


def as_cell(cell: Any) -> Cell:
    try:
        row, col = cell
        if not isinstance(row, bool):  # That is a row of two cells.
            return index(row), index(col)
    except (TypeError, ValueError):
        pass
    raise TypeError(
        f"a cell is two whole numbers, (row, col), not {cell!r:.40}; "
        "to make a board from rows of cells, use from_rows"
    )


def as_bounds(box: Any) -> Bounds:
    try:
        return Bounds(*map(index, box))
    except TypeError:
        raise TypeError(f"expected (top, left, bottom, right), not {box!r:.40}") from None


def strips_of_cells(cells: Any) -> Iterator[Strip]:
    if not isinstance(cells, Iterable):
        hint = "; use its .board" if hasattr(cells, "board") else ""
        raise TypeError(f"expected a board or cells, not {type(cells).__name__}{hint}")
    return ((*as_cell(cell), 1) for cell in cells)


def read_rows(rows: Any) -> tuple[list[Strip], int]:
    """Return a strip for each row of lists, an array or a picture, and the width of the widest."""
    if hasattr(rows, "tolist"):
        rows = rows.tolist()
    elif hasattr(rows, "__array__") or hasattr(rows, "__array_interface__"):
        import numpy  # This is a table or an image, whose own loop would not give its rows.

        rows = numpy.asarray(rows).tolist()
    if isinstance(rows, str):
        rows = _lines_of(rows)
    can_loop = isinstance(rows, Iterable) or hasattr(rows, "__getitem__")
    if not can_loop or isinstance(rows, Set | Mapping):
        raise TypeError(f"expected rows of cells, not {type(rows).__name__}")
    rows = list(rows)
    lines = [_spell(row, number) for number, row in enumerate(rows)]
    for number, line in enumerate(lines):
        # Text may leave out the dead cells at the end of a row. In a list, that is a mistake.
        if len(line) != len(lines[0]) and not isinstance(rows[number], str):
            raise ValueError(f"row {number} has {len(line)} cells, but row 0 has {len(lines[0])}")
    strips = [(number, 0, from_digits(line)) for number, line in enumerate(lines)]
    return strips, max(map(len, lines), default=0)


def _lines_of(picture: str) -> list[str]:
    from textwrap import dedent  # Imported only when needed, for a quick start.

    lines = dedent("\n".join(picture.splitlines())).strip("\n").splitlines()
    # A space is a dead cell only where the dead have no other symbol.
    has_dead_symbol = any(_DIGITS.get(symbol) == "0" for symbol in set(picture) - {" "})
    return ["".join(line.split()) for line in lines] if has_dead_symbol else lines


def _spell(row: Any, number: int) -> str:
    try:
        return "".join(map(_DIGITS.__getitem__, row))
    except KeyError as error:
        raise ValueError(
            f"row {number} holds {error.args[0]!r:.40}; a cell is True or False, 1 or 0, or X or ."
        ) from None
    except TypeError:
        raise TypeError(f"row {number} should be a list of cells, not {row!r:.40}") from None
