"""How large a file may be. Writers obey the same limits, so whatever is saved opens again."""

from typing import Final

from game_of_life.engine import Board
from game_of_life.engine.limits import MAX_GRID_SIDE, MAX_NUMBER
from game_of_life.formats._pattern import PatternError

MAX_BYTES: Final = 64 * 2**20
MAX_LINES: Final = 1_000_000
_MAX_CELLS: Final = MAX_GRID_SIDE**2
MAX_NODES: Final = 2_000_000


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise PatternError("the pattern's text is past the limit of 64 MB")


def check_lines(count: int) -> None:
    if count > MAX_LINES:
        raise PatternError(f"past the limit of {MAX_LINES:,} lines of comments or of a drawing")


def check_cells(count: int) -> None:
    if count > _MAX_CELLS:
        raise PatternError(
            f"past the limit of {_MAX_CELLS:,} live cells, "
            "which only a macrocell (.mc) file can exceed"
        )


def check_listable(board: Board) -> None:
    """Refuse a board that could not be rebuilt from a list of its cells."""
    check_cells(board.population)
    board.check_listable()


def whole_number(text: str, line: int | None) -> int:
    """Read a signed coordinate, size or generation."""
    digits = text[1:] if text[:1] in ("+", "-") else text
    if not (digits.isascii() and digits.isdigit()):
        raise PatternError(f"expected a whole number, but found {text[:40]!r}", line)
    if len(digits) > 100 or int(digits) > MAX_NUMBER:
        raise PatternError("a number is past the limit of 10^18", line)
    return int(text)
