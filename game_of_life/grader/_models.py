"""Work out what a step does, from its answers alone.

A Model is a rule, a way with edges and an order of updating. Most steps, right or wrong, are
one of these. That proves that an answer came from our board, names the slip, and lets each
fault cost only its own mark.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from typing import Final, NamedTuple

from game_of_life.engine.geometry import Cell
from game_of_life.grader._trials import Rows, size_of

Pair = tuple[Rows, Rows]  # A board, and the answer to it.
Rule = frozenset[tuple[bool, int]]  # Each (is alive, live neighbours) that lives next time.

CONWAY: Final[Rule] = frozenset({(False, 3), (True, 2), (True, 3)})
_COUNTS_ITSELF: Final[Rule] = frozenset({(False, 3), (True, 1), (True, 2)})
# Each way with edges, and the kind that an assignment would call it, if any.
_KINDS: Final = {
    "dead": "dead",
    "wrap": "wrap",
    "rim cleared": "border",
    "rim kept": "border",
    "index -1": None,
    "empty slice": None,
    "unknown": None,
}
_WANTED: Final = {
    "dead": "beyond the edge all should be dead",
    "wrap": "the edges should wrap",
    "border": "the outer ring should stay dead",
}


class Likeness(IntEnum):
    NONE = 0
    ANOTHER_RULE = 1  # Each cell follows from its neighbours, much as in Life.
    FLAWED_LIFE = 2  # Life itself, but with odd edges or a well-known slip.
    LIFE = 3


class Model(NamedTuple):
    rule: Rule
    edges: str
    in_place: str = ""  # "by rows" or "by columns", if later cells see earlier ones' new states.

    @property
    def kind(self) -> str | None:
        return _KINDS[self.edges]

    @property
    def is_life(self) -> bool:
        return self.rule == CONWAY and not self.in_place and self.kind is not None

    def explains(self, before: Rows, after: Rows) -> bool:
        cells = _sample(before, margin=int(self.edges == "unknown"))
        return all(after[r][c] == self._lives((r, c), before, after) for r, c in cells)

    def _lives(self, cell: Cell, before: Rows, after: Rows) -> bool:
        (row, col), (rows, cols) = cell, size_of(before)
        if self.kind == "border" and (row in (0, rows - 1) or col in (0, cols - 1)):
            return self.edges == "rim kept" and before[row][col]
        if self.edges == "empty slice" and 0 in cell:
            return False
        count = 0
        for r, c in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
            if (r == rows or c == cols) and self.edges != "wrap":
                continue
            if (r < 0 or c < 0) and self.edges not in ("wrap", "index -1"):
                continue
            if (r, c) != cell:
                r, c = r % rows, c % cols
                is_earlier = (r, c) < cell if self.in_place == "by rows" else (c, r) < (col, row)
                count += after[r][c] if self.in_place and is_earlier else before[r][c]
        return (before[row][col], count) in self.rule

    def slip(self, wanted: str) -> tuple[str, str] | None:
        """Name the well-known slip that this is, with advice."""
        if self.in_place:
            return "updating in place", (
                "Later cells count neighbours that have already changed, so read from the old "
                "board and write to a new one."
            )
        if self.rule == _COUNTS_ITSELF:
            return "counting the cell itself", "A cell has eight neighbours, not nine."
        if self.rule != CONWAY or self.kind == wanted or wanted == "none":
            return None
        if self.edges == "unknown":
            return None
        if self.edges == "index -1":
            return "index -1", (
                "Python takes it as the last row or column, so the top and left edges wrap and "
                "the other two do not."
            )
        if self.edges == "empty slice":
            return "an empty slice from -1", (
                "In the first row or column, a slice such as [r - 1:r + 2] starts from the far "
                "end, and holds nothing. Start it at max(r - 1, 0)."
            )
        if self.kind == "border":
            return "a rim that is never computed", (
                "The loops leave out the first and last rows and columns, which change too "
                "(for a dead border, use --edges border)."
            )
        has = "It wraps" if self.kind == "wrap" else "Beyond the edge all is dead"
        return "the wrong kind of edge", (
            f"{has}, but {_WANTED[wanted]} (to accept that, use --edges {self.kind})."
        )


def model_of(pairs: list[Pair]) -> Model | None:
    """Return a model that accounts for every answer, if there is one."""
    if not any(min(size_of(before)) > 2 for before, _ in pairs):
        return None
    for rule in _rules(pairs):
        for in_place, edges in product(("", "by rows", "by columns"), _KINDS):
            model = Model(rule, edges, in_place)
            if all(model.explains(*pair) for pair in pairs):
                return model
    return None


def likeness(pairs: list[Pair], model: Model | None) -> Likeness:
    if model and model.rule in (CONWAY, _COUNTS_ITSELF):
        return Likeness.LIFE if model.is_life else Likeness.FLAWED_LIFE
    cases = list(_cases(pairs))
    agreed = sum(lives == (_standing(square) in CONWAY) for square, lives in cases)
    # Copying, clearing and inverting are rules too, but the neighbours have no say in them.
    heeds_neighbours = len({(square[4], lives) for square, lives in cases}) > 2
    if is_local(pairs) and heeds_neighbours and agreed > 0.6 * len(cases):
        return Likeness.ANOTHER_RULE
    return Likeness.NONE


def is_local(pairs: list[Pair]) -> bool:
    """Say whether, away from the edges, the same neighbourhood always has the same outcome."""
    outcomes: dict[tuple[bool, ...], bool] = {}
    return all(outcomes.setdefault(square, lives) == lives for square, lives in _cases(pairs))


def _rules(pairs: list[Pair]) -> Iterator[Rule]:
    yield from (CONWAY, _COUNTS_ITSELF)
    seen = {_standing(square): lives for square, lives in _cases(pairs)}
    yield frozenset(case for case in (*seen, *CONWAY) if seen.get(case, True))


def _cases(pairs: list[Pair]) -> Iterator[tuple[tuple[bool, ...], bool]]:
    """Yield the nine cells around each inner cell, and what became of it."""
    for before, after in pairs:
        for row, col in _sample(before, margin=1):
            above, level, below = (line[col - 1 : col + 2] for line in before[row - 1 : row + 2])
            yield (*above, *level, *below), after[row][col]


def _standing(square: tuple[bool, ...]) -> tuple[bool, int]:
    return square[4], sum(square) - square[4]


def _sample(board: Rows, margin: int) -> Iterator[Cell]:
    """Yield every cell of a small board, but only the four corner regions of a large one."""
    rows, cols = (list(range(margin, length - margin)) for length in size_of(board))
    return product(rows[:16] + rows[16:][-6:], cols[:16] + cols[16:][-6:])
