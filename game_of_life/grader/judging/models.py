"""Work out what a step does, from its answers alone.

A Model has three parts: a rule, a way to treat the edges, and an order of updating. Most steps,
whether right or wrong, behave exactly like some Model. That Model tells us which mistake the
student made, so that one mistake fails only one check.
"""

from collections.abc import Iterator
from itertools import product
from typing import Final, NamedTuple

from game_of_life.engine.geometry import Cell
from game_of_life.grader.judging.boards import Rows, is_tiny, size_of

Pair = tuple[Rows, Rows]  # A board, and the answer to it.
Square = tuple[bool, ...]  # Three rows of three cells.
State = tuple[bool, int]  # Whether a cell is alive, and how many of its neighbours are.
Rule = frozenset[State]  # The states in which a cell lives next time.

CONWAY: Final[Rule] = frozenset({(False, 3), (True, 2), (True, 3)})
COUNTS_ITSELF: Final[Rule] = frozenset({(False, 3), (True, 1), (True, 2)})
_ORDERS: Final = ("", "by rows", "by columns")
# Each way to treat the edges, and its name in --edges. A way that is always wrong has no name.
_KINDS: Final = {
    "dead": "dead",
    "wrap": "wrap",
    "rim cleared": "border",
    "rim kept": "border",
    "index -1": None,
    "empty slice": None,
    "unknown": None,
}
_ENOUGH_CELLS: Final = 40  # With fewer cells, a wrong rule could agree with Life by chance.


class Model(NamedTuple):
    rule: Rule
    edges: str
    in_place: str = ""  # "by rows" or "by columns", if later cells see earlier ones' new states.
    margin: int = 0  # The model ignores this many rows and columns at each edge.

    @property
    def kind(self) -> str | None:
        return _KINDS[self.edges]

    @property
    def is_life(self) -> bool:
        return self.rule == CONWAY and not self.in_place and self.kind is not None

    def explains(self, before: Rows, after: Rows) -> bool:
        rows, cols = size_of(before)
        for row, col in _sample(before, self.margin):
            lives = state_of(self.around((row, col), before, after)) in self.rule
            if self.kind == "border" and (row in (0, rows - 1) or col in (0, cols - 1)):
                lives = self.edges == "rim kept" and before[row][col]
            elif self.edges == "empty slice" and 0 in (row, col):
                lives = False
            if after[row][col] != lives:
                return False
        return True

    def around(self, cell: Cell, before: Rows, after: Rows) -> Square:
        """Return the 3 by 3 cells that the code would see when it computes `cell`."""
        row, col = cell
        rows, cols = size_of(before)
        square = []
        for r, c in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
            is_off_end = (r == rows or c == cols) and self.edges != "wrap"
            is_off_start = (r < 0 or c < 0) and self.edges not in ("wrap", "index -1")
            r, c = r % rows, c % cols
            is_earlier = (r, c) < cell if self.in_place == "by rows" else (c, r) < (col, row)
            board = after if self.in_place and is_earlier else before
            square.append(board[r][c] and not is_off_end and not is_off_start)
        return tuple(square)


def model_of(pairs: list[Pair]) -> Model | None:
    """Return a model that explains every answer, if there is one."""
    if all(is_tiny(before) for before, _ in pairs):
        return None
    for rule, in_place in _rules(pairs):
        for edges in _KINDS:
            margin = _margin(pairs) if edges == "unknown" else 0
            model = Model(rule, edges, in_place, margin)
            if all(model.explains(before, after) for before, after in pairs):
                return model
    return None


def _rules(pairs: list[Pair]) -> Iterator[tuple[Rule, str]]:
    """Yield the well-known rules, and then whatever rule the answers show."""
    yield from product((CONWAY, COUNTS_ITSELF), _ORDERS)
    for in_place in _ORDERS:
        rule = set(CONWAY)
        for square, lives in inner_cells(pairs, in_place):
            if lives:
                rule.add(state_of(square))
            else:
                rule.discard(state_of(square))
        yield frozenset(rule), in_place


def is_local(pairs: list[Pair]) -> bool:
    """Return True if the same 3 by 3 cells always give the same result, away from the edges."""
    outcomes: dict[Square, bool] = {}
    return all(outcomes.setdefault(square, lives) == lives for square, lives in inner_cells(pairs))


def ignores_neighbours(pairs: list[Pair]) -> bool:
    """Return True if a cell's result depends only on that cell, as in a copy of the board."""
    outcomes = {(square[4], lives) for square, lives in inner_cells(pairs)}
    states = {was_alive for was_alive, _ in outcomes}
    return bool(outcomes) and len(outcomes) == len(states)


def inner_cells(pairs: list[Pair], in_place: str = "") -> Iterator[tuple[Square, bool]]:
    """For each cell away from the edges, yield its 3 by 3 cells and its next state."""
    viewer = Model(CONWAY, "unknown", in_place)
    margin = _margin(pairs)
    for before, after in pairs:
        for row, col in _sample(before, margin):
            yield viewer.around((row, col), before, after), after[row][col]


def state_of(square: Square) -> State:
    return square[4], sum(square) - square[4]


def _margin(pairs: list[Pair]) -> int:
    """Return how many rows a mistake at the edge can spoil. A wrong `0 < y` spoils two."""
    cells = sum(len(_sample(before, 2)) for before, _ in pairs)
    return 2 if cells >= _ENOUGH_CELLS else 1


def _sample(board: Rows, margin: int) -> list[Cell]:
    """List every cell of a small board, but only the four corner regions of a large one."""
    rows = list(range(margin, len(board) - margin))
    cols = list(range(margin, len(board[0]) - margin))
    return list(product(rows[:16] + rows[16:][-6:], cols[:16] + cols[16:][-6:]))
