"""Call a function in one way with a few soups, and see how well that fits."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

from game_of_life.grader.guessing._arguments import Role, is_made_up
from game_of_life.grader.guessing._clues import Clues
from game_of_life.grader.guessing._forms import container_of, is_full_size
from game_of_life.grader.guessing._likeness import (
    Likeness,
    likeness,
    only_omits,
    repeats_the_last_row,
)
from game_of_life.grader.guessing._program import Path, Program, fetch
from game_of_life.grader.guessing._ways import RESULT, Caller, Way
from game_of_life.grader.judging.boards import LARGE, SMALL, Rows, framed, probes, size_of
from game_of_life.grader.judging.models import Model, Pair, model_of
from game_of_life.grader.judging.step import DeclinedError
from game_of_life.grader.results import Request
from game_of_life.grader.running.watch import Limit, Stopped

# All that calling a stranger's function can end in.
FAILURES: Final = (Exception, SystemExit, KeyboardInterrupt, Stopped)
_OBLONG: Final = (7, 10)


class Fit(NamedTuple):
    """How well a way suits the code. The greater, the better."""

    likeness: Likeness = Likeness.NONE
    has_wanted_edges: bool = False
    takes_any_size: bool = False
    takes_oblongs: int = 0  # 2 if it is right on them, 1 if it is never given one, 0 if wrong.
    is_sure: bool = False  # Nothing that we made up had a say.
    is_native: bool = False  # The answer is in the very form of the board.


PERFECT: Final = Fit(Likeness.LIFE, True, True, 2, True, True)


@dataclass
class Attempt:
    """What came of trying one way."""

    way: Way
    fit: Fit = field(default_factory=Fit)
    answer_at: Path = RESULT
    replaces_board: bool = False  # The answer takes the place of the board.
    error: BaseException | None = None
    seen: str = ""  # What it did, if it ran to its end and was no step.
    has_made_up_values: bool = False


class Experiment:
    """Makes one Attempt. A function `is_meant` if its name, or the teacher, calls it a step."""

    def __init__(
        self, way: Way, program: Program, request: Request, clues: Clues, is_meant: bool
    ) -> None:
        self._way = way
        self._program = program
        self._request = request
        self._clues = clues
        self._is_meant = is_meant
        self._caller = Caller(way, program)
        self._attempt = Attempt(way)
        self._seconds = 0.0
        self._answer: Any = None  # The first one, as the code gave it.
        self._has_spare_board = False  # There is a second board, which its caller may prepare.

    def run(self, seconds: float) -> Attempt:
        """Allow so many seconds for each call."""
        attempt, self._seconds = self._attempt, seconds
        with self._program.watch.limit(float("inf")) as whole:
            try:
                attempt.fit = self._fit()
            except FAILURES as error:
                attempt.error = error
        attempt.has_made_up_values = bool(whole.made_up)
        is_sure = attempt.fit.likeness and not whole.made_up and not self._way.switch
        attempt.fit = attempt.fit._replace(is_sure=bool(is_sure))
        return attempt

    def _fit(self) -> Fit:
        way = self._way
        first, *others = soups_for(way)
        answer = self._find_answer(first)
        if answer is None:
            return Fit()
        is_native = way.form.is_native(self._answer) and container_of(self._answer) != "empty"
        pairs = [(first, answer), *self._answers_to(others)]
        model = model_of(pairs)
        found = self._likeness(pairs, model)
        if not found:
            is_blank = not any(map(any, answer))
            kind = "an empty board" if is_blank else "a board that is far from the right one"
            self._attempt.seen = f"gave back {kind}"
            return Fit()
        edges = model.kind if model else None
        return Fit(
            found,
            has_wanted_edges=bool(edges) and self._request.edges in (edges, "any"),
            takes_any_size=way.size is None,
            takes_oblongs=self._takes_oblongs(model),
            is_native=is_native,
        )

    def _find_answer(self, board: Rows) -> Rows | None:
        """Call the code, and learn where its answer goes. If no board changes, return None."""
        way, caller, attempt = self._way, self._caller, self._attempt
        with self._limit(board):
            roots = caller.set_up(board)
            before = caller.boards(roots, size_of(board))
            caller.call(roots)
            after = caller.boards(roots, size_of(board))
        has_others = any(rows != board for rows in before.values())
        self._has_spare_board = Role.COPY in way.roles or has_others

        changed = [path for path, rows in after.items() if rows not in (board, before.get(path))]
        replaced = [path for path in changed if before.get(path) == board]
        returned = [path for path in changed if path[:1] == RESULT]
        places = returned + replaced if way.takes_the_board else replaced + returned
        # Another variable may be only a work space, so it counts if those places have nothing.
        places = places or changed
        if not places:
            attempt.seen = describe_result(fetch(roots, RESULT), after.get(RESULT) == board)
            return None

        def promise(path: Path) -> Likeness:
            pairs = [(board, after[path])]
            return likeness(pairs, model_of(pairs))

        attempt.answer_at = max(places, key=promise) if len(places) > 1 else places[0]
        self._answer = fetch(roots, attempt.answer_at)
        attempt.replaces_board = any(fetch(roots, path) is self._answer for path in replaced)
        if way.first and self._after_first_half(board) == after[attempt.answer_at]:
            return None  # The first half is the whole step. What follows it may only draw.
        return after[attempt.answer_at]

    def _after_first_half(self, board: Rows) -> Rows | None:
        with self._limit(board):
            roots = self._caller.set_up(board)
            fetch(roots, self._way.first)()
        return self._caller.boards(roots, size_of(board)).get(self._attempt.answer_at)

    def _answers_to(self, boards: list[Rows]) -> list[Pair]:
        pairs = []
        for board in boards:
            with self._limit(board):
                roots = self._caller.set_up(board)
                self._caller.call(roots)
            answer = fetch(roots, self._attempt.answer_at)
            pairs.append((board, self._way.form.read(answer, size_of(board))))
        return pairs

    def _likeness(self, pairs: list[Pair], model: Model | None) -> Likeness:
        answer = self._answer
        shares_rows = container_of(answer) == "lists" and answer[0] is answer[-1]
        if shares_rows and all(map(repeats_the_last_row, pairs)):
            return Likeness.FLAWED_LIFE
        if not self._way.form.has_edges and model and not model.kind:
            return Likeness.NONE  # The plane has no edges to get wrong.
        found = likeness(pairs, model)
        if found == Likeness.ANOTHER_RULE and not self._has_another_rule():
            return Likeness.NONE
        return found

    def _has_another_rule(self) -> bool:
        """Life is its own proof. A rule that nobody knows needs more, as it could be our doing."""
        way = self._way
        if is_made_up(way.arguments) or is_made_up(way.constructor):
            return False
        if not self._is_meant and not self._clues.mentions_three:
            return False
        if self._keeps_its_cells_twice():
            return False
        pairs = self._answers_to(soups_for(way, cells=2000))
        # One that only leaves things out may be half of a step, whose caller does the rest.
        # So would a dict that expects the dead cells too.
        may_be_half = not self._is_meant or self._has_spare_board
        if only_omits(pairs) and (may_be_half or way.form.container == "dict of cells"):
            return False
        return bool(likeness(pairs, model_of(pairs)))

    def _keeps_its_cells_twice(self) -> bool:
        """Code may need a grid and a set of live cells to agree, while we fill only one."""
        board = soups_for(self._way)[0]
        with self._limit(board):
            roots = self._caller.set_up(board)
        used = [value for path, value in self._program.walk(roots) if path[-1] in self._clues.names]
        if self._way.form.style == "set":
            return any(map(is_full_size, used))
        return "set" in map(container_of, used)

    def _takes_oblongs(self, model: Model | None) -> int:
        """Tell (rows, columns) from (columns, rows)."""
        if self._way.size or not self._way.form.has_edges or self._request.only_squares:
            return 2
        try:
            pairs = self._answers_to(probes(_OBLONG))
        except DeclinedError:
            return 1 if Role.SIDE in self._way.roles else 0
        except FAILURES:
            return 0
        if model:
            return 2 if all(model.explains(*pair) for pair in pairs) else 0
        return 2 if likeness(pairs, None) else 0

    def _limit(self, board: Rows) -> AbstractContextManager[Limit]:
        return limit_for(board, self._seconds, self._program)


def limit_for(board: Rows, seconds: float, program: Program) -> AbstractContextManager[Limit]:
    """Allow a large board more time, and enough output to print it."""
    cells = len(board) * len(board[0])
    return program.watch.limit(seconds * max(cells / 10_000, 1), 20_000 + 200 * cells)


def soups_for(way: Way, cells: int = 200) -> list[Rows]:
    if way.size:
        return probes(way.size, cells)
    boards = [probes(SMALL)[0], *probes(LARGE, cells)]
    return boards if way.form.has_edges else [framed(board) for board in boards]


def describe_result(result: object, is_the_same_board: bool) -> str:
    if is_the_same_board:
        return "gave back the same board"
    if result is None:
        return "returned None and changed no board"
    return f"returned no board of that size and form, but a value of type {type(result).__name__}"
