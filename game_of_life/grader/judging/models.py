"""Work out what a step does, from its answers alone.

A Model is a rule, a way with edges and an order of updating. Most steps, right or wrong, are
one of these. That proves that an answer came from our board, names the slip, and lets each
fault cost only its own mark.
"""

from collections import Counter
from collections.abc import Iterator
from enum import IntEnum
from itertools import product
from typing import Final, NamedTuple

from game_of_life.engine.geometry import Cell
from game_of_life.grader.judging.trials import Rows, size_of

Pair = tuple[Rows, Rows]  # A board, and the answer to it.
Square = tuple[bool, ...]  # Three rows of three cells.
Rule = frozenset[tuple[bool, int]]  # Each (is alive, live neighbours) that lives next time.

CONWAY: Final[Rule] = frozenset({(False, 3), (True, 2), (True, 3)})
_COUNTS_ITSELF: Final[Rule] = frozenset({(False, 3), (True, 1), (True, 2)})
_ORDERS: Final = ("", "by rows", "by columns")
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
        rows, cols = size_of(before)
        for row, col in _sample(before, margin=int(self.edges == "unknown")):
            lives = _standing(self.around((row, col), before, after)) in self.rule
            if self.kind == "border" and (row in (0, rows - 1) or col in (0, cols - 1)):
                lives = self.edges == "rim kept" and before[row][col]
            elif self.edges == "empty slice" and 0 in (row, col):
                lives = False
            if after[row][col] != lives:
                return False
        return True

    def around(self, cell: Cell, before: Rows, after: Rows) -> Square:
        """Return the nine cells that the code would see, when it came to one."""
        (row, col), (rows, cols) = cell, size_of(before)
        square = []
        for r, c in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
            is_off_end = (r == rows or c == cols) and self.edges != "wrap"
            is_off_start = (r < 0 or c < 0) and self.edges not in ("wrap", "index -1")
            r, c = r % rows, c % cols
            is_earlier = (r, c) < cell if self.in_place == "by rows" else (c, r) < (col, row)
            board = after if self.in_place and is_earlier else before
            square.append(board[r][c] and not is_off_end and not is_off_start)
        return tuple(square)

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
    for rule, in_place in _rules(pairs):
        for edges in _KINDS:
            model = Model(rule, edges, in_place)
            if all(model.explains(*pair) for pair in pairs):
                return model
    return None


def _rules(pairs: list[Pair]) -> Iterator[tuple[Rule, str]]:
    """Yield the well-known rules, and then whatever rule the answers show."""
    yield from product((CONWAY, _COUNTS_ITSELF), _ORDERS)
    for in_place in _ORDERS:
        seen = {_standing(square): lives for square, lives in _cases(pairs, in_place)}
        yield frozenset(case for case in (*seen, *CONWAY) if seen.get(case, True)), in_place


def likeness(pairs: list[Pair], model: Model | None) -> Likeness:
    if model and model.rule in (CONWAY, _COUNTS_ITSELF):
        return Likeness.LIFE if model.is_life else Likeness.FLAWED_LIFE
    if not model and not is_local(pairs):
        return Likeness.NONE
    # Copying, clearing and inverting are local too, but the neighbours have no say in them.
    cases = list(_cases(pairs, model.in_place if model else ""))
    outcomes = Counter((square[4], lives) for square, lives in cases)
    swayed = sum(min(outcomes[alive, True], outcomes[alive, False]) for alive in (True, False))
    agreed = sum(lives == (_standing(square) in CONWAY) for square, lives in cases)
    is_like = swayed > 0.05 * len(cases) and agreed > 0.5 * len(cases)
    return Likeness.ANOTHER_RULE if is_like else Likeness.NONE


def only_omits(pairs: list[Pair]) -> bool:
    """Say whether all that is wrong is cells left dead, or else cells left as they were."""
    cases = _cases(pairs, "")
    wrong = [
        (square[4], lives) for square, lives in cases if lives != (_standing(square) in CONWAY)
    ]
    return all(not lives for _, lives in wrong) or all(was == lives for was, lives in wrong)


def is_local(pairs: list[Pair]) -> bool:
    """Say whether, away from the edges, the same neighbourhood always has the same outcome."""
    outcomes: dict[Square, bool] = {}
    return all(outcomes.setdefault(square, lives) == lives for square, lives in _cases(pairs, ""))


def _cases(pairs: list[Pair], in_place: str) -> Iterator[tuple[Square, bool]]:
    """Yield the nine cells around each inner cell, and what became of it."""
    viewer = Model(CONWAY, "unknown", in_place)
    for before, after in pairs:
        for row, col in _sample(before, margin=1):
            yield viewer.around((row, col), before, after), after[row][col]


def _standing(square: Square) -> tuple[bool, int]:
    return square[4], sum(square) - square[4]


def _sample(board: Rows, margin: int) -> Iterator[Cell]:
    """Yield every cell of a small board, but only the four corner regions of a large one."""
    rows, cols = (list(range(margin, length - margin)) for length in size_of(board))
    return product(rows[:16] + rows[16:][-6:], cols[:16] + cols[16:][-6:])
