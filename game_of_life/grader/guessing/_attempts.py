"""Try one CallPlan on a few random boards, and see how well the answers match Life."""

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
from game_of_life.grader.guessing._plans import RESULT, Caller, CallPlan
from game_of_life.grader.guessing._program import Path, Program, fetch
from game_of_life.grader.judging.boards import LARGE, SMALL, Rows, framed, probes, size_of
from game_of_life.grader.judging.models import Model, Pair, model_of
from game_of_life.grader.judging.step import DeclinedError
from game_of_life.grader.results import Request
from game_of_life.grader.running.watch import Limit, Stopped

# Everything that a call to a student's function may raise.
FAILURES: Final = (Exception, SystemExit, KeyboardInterrupt, Stopped)
_OBLONG: Final = (7, 10)


class MatchScore(NamedTuple):
    """How well a plan suits the code. A greater score is better."""

    likeness: Likeness = Likeness.NONE
    has_wanted_edges: bool = False
    takes_any_size: bool = False
    takes_oblongs: int = 0  # 2 if it is right on them, 1 if it is never given one, 0 if wrong.
    is_sure: bool = False  # No value that we made up could have changed the answer.
    is_same_form: bool = False  # The answer has exactly the same form as the board.


PERFECT: Final = MatchScore(Likeness.LIFE, True, True, 2, True, True)


@dataclass
class Attempt:
    """What happened when we tried one plan."""

    plan: CallPlan
    score: MatchScore = field(default_factory=MatchScore)
    answer_at: Path = RESULT
    replaces_board: bool = False  # The answer takes the place of the board.
    error: BaseException | None = None
    seen: str = ""  # What it did, if it ran to its end but did not behave like a step.
    has_doubts: bool = False


class Experiment:
    """Makes one Attempt. `is_meant` is True if the function is meant to be the step."""

    def __init__(
        self, plan: CallPlan, program: Program, request: Request, clues: Clues, is_meant: bool
    ) -> None:
        self._plan = plan
        self._program = program
        self._request = request
        self._clues = clues
        self._is_meant = is_meant
        self._caller = Caller(plan, program)
        self._attempt = Attempt(plan)
        self._seconds = 0.0
        self._answer: Any = None  # The first answer, exactly as the code gave it.
        self._has_spare_board = False  # There is a second board, which its caller may prepare.

    def run(self, seconds: float) -> Attempt:
        """`seconds` is the time limit for each call."""
        attempt, self._seconds = self._attempt, seconds
        with self._program.watch.limit(float("inf")) as whole:
            try:
                attempt.score = self._score()
            except FAILURES as error:
                attempt.error = error
        attempt.has_doubts = bool(whole.doubts)
        is_sure = attempt.score.likeness and not whole.doubts and not self._plan.flag
        attempt.score = attempt.score._replace(is_sure=bool(is_sure))
        return attempt

    def _score(self) -> MatchScore:
        plan = self._plan
        first, *others = soups_for(plan)
        answer = self._find_answer(first)
        if answer is None:
            return MatchScore()
        is_same_form = (
            plan.form.is_same_form(self._answer) and container_of(self._answer) != "empty"
        )
        pairs = [(first, answer), *self._answers_to(others)]
        model = model_of(pairs)
        found = self._likeness(pairs, model)
        if not found:
            is_blank = not any(map(any, answer))
            kind = "an empty board" if is_blank else "a board that is far from the right one"
            self._attempt.seen = f"returned {kind}"
            return MatchScore()
        edges = model.kind if model else None
        return MatchScore(
            found,
            has_wanted_edges=bool(edges) and self._request.edges in (edges, "any"),
            takes_any_size=plan.size is None,
            takes_oblongs=self._takes_oblongs(model),
            is_same_form=is_same_form,
        )

    def _find_answer(self, board: Rows) -> Rows | None:
        """Call the code, and learn where its answer goes. If no board changes, return None."""
        plan, caller, attempt = self._plan, self._caller, self._attempt
        with self._limit(board):
            roots = caller.set_up(board)
            before = caller.boards(roots, size_of(board))
            caller.call(roots)
            after = caller.boards(roots, size_of(board))
        has_others = any(rows != board for rows in before.values())
        self._has_spare_board = Role.COPY in plan.roles or has_others

        changed = [path for path, rows in after.items() if rows not in (board, before.get(path))]
        replaced = [path for path in changed if before.get(path) == board]
        returned = [path for path in changed if path[:1] == RESULT]
        places = returned + replaced if plan.takes_the_board else replaced + returned
        # Another variable may be only a temporary board, so we use it only if we have no other.
        places = places or changed
        if not places:
            attempt.seen = describe_result(fetch(roots, RESULT), after.get(RESULT) == board)
            return None

        def likeness_at(path: Path) -> Likeness:
            pairs = [(board, after[path])]
            return likeness(pairs, model_of(pairs))

        attempt.answer_at = max(places, key=likeness_at) if len(places) > 1 else places[0]
        self._answer = fetch(roots, attempt.answer_at)
        attempt.replaces_board = any(fetch(roots, path) is self._answer for path in replaced)
        if plan.first and self._after_first_half(board) == after[attempt.answer_at]:
            return None  # The first half is the whole step. What follows it may only draw.
        return after[attempt.answer_at]

    def _after_first_half(self, board: Rows) -> Rows | None:
        with self._limit(board):
            roots = self._caller.set_up(board)
            fetch(roots, self._plan.first)()
        return self._caller.boards(roots, size_of(board)).get(self._attempt.answer_at)

    def _answers_to(self, boards: list[Rows]) -> list[Pair]:
        pairs = []
        for board in boards:
            with self._limit(board):
                roots = self._caller.set_up(board)
                self._caller.call(roots)
            answer = fetch(roots, self._attempt.answer_at)
            pairs.append((board, self._plan.form.read(answer, size_of(board))))
        return pairs

    def _likeness(self, pairs: list[Pair], model: Model | None) -> Likeness:
        answer = self._answer
        shares_rows = container_of(answer) == "lists" and answer[0] is answer[-1]
        if shares_rows and all(map(repeats_the_last_row, pairs)):
            return Likeness.FLAWED_LIFE
        if not self._plan.form.has_edges and model and not model.kind:
            return Likeness.NONE  # The plane has no edges to get wrong.
        found = likeness(pairs, model)
        if found == Likeness.ANOTHER_RULE and not self._has_another_rule():
            return Likeness.NONE
        return found

    def _has_another_rule(self) -> bool:
        """Return True if the code really has a wrong rule, and our plan did not cause that."""
        plan = self._plan
        if is_made_up(plan.arguments) or is_made_up(plan.constructor):
            return False
        if not self._is_meant and not self._clues.mentions_three:
            return False
        if self._keeps_its_cells_twice():
            return False
        pairs = self._answers_to(soups_for(plan, cells=2000))
        # If the function only misses some changes, it may be half of a step, and its caller may
        # do the rest. A function that expects dead cells in its dict would look the same.
        may_be_half = not self._is_meant or self._has_spare_board
        if only_omits(pairs) and (may_be_half or plan.form.container == "dict of cells"):
            return False
        return bool(likeness(pairs, model_of(pairs)))

    def _keeps_its_cells_twice(self) -> bool:
        """The code may have both a grid and a set of live cells, but we fill only one of them."""
        board = soups_for(self._plan)[0]
        with self._limit(board):
            roots = self._caller.set_up(board)
        used = [value for path, value in self._program.walk(roots) if path[-1] in self._clues.names]
        if self._plan.form.style == "set":
            return any(map(is_full_size, used))
        return "set" in map(container_of, used)

    def _takes_oblongs(self, model: Model | None) -> int:
        """Try a board that is not square, to see whether the size is (rows, columns)."""
        if self._plan.size or not self._plan.form.has_edges or self._request.only_squares:
            return 2
        try:
            pairs = self._answers_to(probes(_OBLONG))
        except DeclinedError:
            return 1 if Role.SIDE in self._plan.roles else 0
        except FAILURES:
            return 0
        if model:
            return 2 if all(model.explains(*pair) for pair in pairs) else 0
        return 2 if likeness(pairs, None) else 0

    def _limit(self, board: Rows) -> AbstractContextManager[Limit]:
        return limit_for(board, self._seconds, self._program)


def limit_for(board: Rows, seconds: float, program: Program) -> AbstractContextManager[Limit]:
    """Give a large board more time, and allow enough output to print it."""
    cells = len(board) * len(board[0])
    return program.watch.limit(seconds * max(cells / 10_000, 1), 20_000 + 200 * cells)


def soups_for(plan: CallPlan, cells: int = 200) -> list[Rows]:
    if plan.size:
        return probes(plan.size, cells)
    boards = [probes(SMALL)[0], *probes(LARGE, cells)]
    return boards if plan.form.has_edges else [framed(board) for board in boards]


def describe_result(result: object, is_the_same_board: bool) -> str:
    if is_the_same_board:
        return "returned the same board"
    if result is None:
        return "returned None and changed no board"
    return f"returned a {type(result).__name__}, which is not a board of that size and form"
