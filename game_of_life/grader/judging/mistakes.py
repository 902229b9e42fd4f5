"""The common mistakes that we know by name, and what to tell a student about each one."""

from collections.abc import Callable
from typing import Final, NamedTuple

from game_of_life.grader.judging.boards import Rows, transposed
from game_of_life.grader.judging.models import CONWAY, COUNTS_ITSELF, Model


class Mistake(NamedTuple):
    name: str  # This goes in the spreadsheet's `slip` column.
    explanation: str
    # With a wrong adapter or a missing option, a correct program would seem to make it too.
    may_be_the_teachers: bool = False


IN_PLACE: Final = Mistake(
    "updating in place",
    "The code changes some cells, and then it counts them as neighbours of later cells. Count the "
    "neighbours on the old board, and write the results on a new board.",
)
IGNORES_NEIGHBOURS: Final = Mistake(
    "ignoring the neighbours",
    "The result for a cell does not depend on its neighbours. The code may return the old board. "
    "It may return a new board, when the assignment said to change the old one. It may have a "
    "condition that is always true or always false. Or it may be unfinished.",
    may_be_the_teachers=True,
)
ONLY_SQUARES: Final = Mistake(
    "failing only on oblong (non-square) boards",
    "The code may have swapped the rows and the columns, or it may use one size for both.",
    may_be_the_teachers=True,
)
WRONG_EDGE: Final = Mistake(
    "the wrong kind of edge",
    "The rule is right, but the assignment asks for a different kind of edge.",
    may_be_the_teachers=True,
)
_NINE_NEIGHBOURS: Final = Mistake(
    "counting the cell itself",
    "The code counts a cell as one of its own neighbours. Count only the eight cells around it.",
)
_INDEX_MINUS_ONE: Final = Mistake(
    "index -1",
    "At the top and left edges, the code uses row -1 or column -1. That index means the last row "
    "or column. So those two edges wrap around, but the bottom and right edges do not.",
)
_EMPTY_SLICE: Final = Mistake(
    "an empty slice from -1",
    "When r is 0, a slice such as `[r - 1:r + 2]` starts at the end of the list, so it is empty. "
    "Start it at `max(r - 1, 0)` instead.",
)
_DEAD_FIRST_ROW: Final = Mistake(
    "a first row and column that always die",
    "Look at how the code counts neighbours when it starts from row -1 or column -1.",
)
_NO_RIM: Final = Mistake(
    "a rim that is never computed",
    "The code skips the first and last rows and columns. The cells there must follow the rule too.",
    may_be_the_teachers=True,
)


def _upside_down(board: Rows) -> Rows:
    return board[::-1]


def _mirrored(board: Rows) -> Rows:
    return [row[::-1] for row in board]


def _turned_round(board: Rows) -> Rows:
    return _upside_down(_mirrored(board))


def _flip(name: str, problem: str) -> Mistake:
    return Mistake(name, f"The cells are right, but {problem}.", may_be_the_teachers=True)


# Mistakes that move the cells of a right answer. Each function moves them back.
FLIPS: Final[dict[Mistake, Callable[[Rows], Rows]]] = {
    _flip("an upside-down answer", "the rows are in the opposite order"): _upside_down,
    _flip("a mirrored answer", "each row is backwards"): _mirrored,
    _flip("an answer that is turned round", "the rows and columns are backwards"): _turned_round,
    _flip("a transposed answer", "the rows and the columns are swapped"): transposed,
}


def mistake_of(model: Model, wanted_edges: str, has_slices: bool) -> Mistake | None:
    if model.in_place:
        return IN_PLACE
    if model.rule == COUNTS_ITSELF:
        return _NINE_NEIGHBOURS
    if model.rule != CONWAY or model.edges == "unknown" or model.kind == wanted_edges:
        return None
    if model.edges == "index -1":
        return _INDEX_MINUS_ONE
    if model.edges == "empty slice":
        return _EMPTY_SLICE if has_slices else _DEAD_FIRST_ROW
    return _NO_RIM if model.kind == "border" else WRONG_EDGE
