"""The Step that the guesser gives to the judge: a function, and the best plan for calling it."""

from game_of_life.grader.blame import Cause, Doubt
from game_of_life.grader.guessing._arguments import Role, roles
from game_of_life.grader.guessing._attempts import Attempt
from game_of_life.grader.guessing._forms import container_of
from game_of_life.grader.guessing._plans import RESULT, Caller
from game_of_life.grader.guessing._program import Program, Roots, fetch, last_name
from game_of_life.grader.judging.boards import Rows, is_tiny, next_generation, size_of
from game_of_life.grader.judging.step import CrashError, DeclinedError
from game_of_life.grader.results import Request, Result
from game_of_life.grader.stated.python import PythonStep


class GuessedStep(PythonStep):
    def __init__(self, attempt: Attempt, program: Program, request: Request) -> None:
        plan = attempt.plan
        filled = {last_name(path) for path in (*plan.into, attempt.answer_at)}
        super().__init__(
            plan.candidate.name, request, program.watch, program.unreliable_globals - filled
        )
        self.size = plan.size
        self.has_edges = plan.form.has_edges
        self.file = program.watch.file_of(plan.candidate.code)
        self.style = _describe(attempt, program)
        self._attempt = attempt
        self._plan = plan
        self._program = program
        self._insists_on_form = request.style != "any"
        self._caller = Caller(plan, program)
        self._roots: Roots = {}  # The variables of the latest call.
        self._has_answered_in_same_form = False
        self._takes_tiny_boards = True

    def answer(self, board: Rows, reuse_last_result: bool = False) -> Rows:
        if is_tiny(board) and not self._takes_tiny_boards:
            raise DeclinedError
        try:
            return super().answer(board, reuse_last_result)
        except CrashError as error:
            if not (is_tiny(board) and self._plan.into):
                raise
            # The program makes its own board, and would never make one as small as ours.
            self._takes_tiny_boards = False
            self.warnings.append(f"On a tiny board, {error}. Its own board is never so small.")
            raise DeclinedError from None

    def call(self, board: Rows, reuse_last_result: bool) -> Rows:
        self._roots = (reuse_last_result and self._roots_with_last_result()) or self._caller.set_up(
            board
        )
        try:
            self._caller.call(self._roots)
        except SystemExit:
            if _game_is_over(board):
                raise DeclinedError from None  # A game may end when nothing is left to happen.
            raise
        answer = fetch(self._roots, self._attempt.answer_at)
        self.note_answer(answer)
        rows = self._plan.form.read(answer, size_of(board))
        self._has_answered_in_same_form |= (
            self._plan.form.is_same_form(answer) and container_of(answer) != "empty"
        )
        return rows

    def _roots_with_last_result(self) -> Roots | None:
        """Pass the last answer back as the program would. Return None if we cannot tell how."""
        if Role.NEW_BOARD in self._plan.roles or Role.COPY in self._plan.roles:
            return None
        if self._attempt.replaces_board:
            return self._roots
        for parameter, value in self._plan.arguments:
            if value is Role.BOARD and self._attempt.answer_at == RESULT:
                return self._roots | {parameter.name: fetch(self._roots, RESULT)}
        return None

    def style_violation(self) -> Result | None:
        if self._insists_on_form and not self._has_answered_in_same_form:
            title = self._plan.form.title
            return Result("wrong", f"The cells are right, but the result is not {title}.")
        return None

    def doubts(self, result: Result) -> list[Doubt]:
        plan, program = self._plan, self._program
        doubts = super().doubts(result)
        if self.watch.has_other_threads:
            doubts.append(Doubt(Cause.SECOND_THREAD))
        is_explained = self._attempt.replaces_board and result.mistake
        if result.fails_only_later and program.mentions(plan.candidate) and not is_explained:
            doubts.append(Doubt(Cause.UNKNOWN_CALLER))
        if program.loader and program.loader.used_input_at_start and plan.uses_own_values:
            doubts.append(Doubt(Cause.INPUT_AT_START))
        is_on_bools = plan.form.container == "array" and plan.form.alive is True
        makes_bools = plan.has_an_example or any(array.dtype == bool for array in program.arrays)
        if is_on_bools and not makes_bools:
            doubts.append(Doubt(Cause.BOOL_ARRAY))
        return doubts


def _game_is_over(board: Rows) -> bool:
    after = next_generation(board, "dead")
    return after == board or not any(map(any, after))


def _describe(attempt: Attempt, program: Program) -> str:
    """Say in words how we call the function."""
    plan = attempt.plan
    parts = [plan.form.title, _describe_place(attempt, program)]
    given = [value.value if isinstance(value, Role) else "_" for _, value in plan.arguments]
    if given not in ([], ["board"]):
        parts.append(f"called with ({', '.join(given)})")
    if plan.first:
        parts.append(f"after {plan.first[-1]}")
    if attempt.replaces_board and plan.takes_the_board:
        parts.append("written back in place")
    if plan.size:
        parts.append(f"{plan.size[0]} rows of {plan.size[1]}")
    return "; ".join(filter(None, parts))


def _describe_place(attempt: Attempt, program: Program) -> str:
    """Say where the board is kept. Return "" if it is just the argument of a function."""
    plan = attempt.plan
    path = plan.into[0] if plan.into else attempt.answer_at
    names = [key for key in path if isinstance(key, str)]
    if plan.candidate.owner and plan.takes_the_board:
        return "a method that takes the board"
    if plan.candidate.owner and plan.constructor is not None:
        made_from = " and ".join(role.value for role in roles(plan.constructor)) or "nothing"
        text = f"in a class made from {made_from}".replace("from board", "from a board")
        return f"{text}, as .{names[-1]}" if len(names) > 1 else text
    if plan.into:
        place = "the global" if names[0] in program.modules else "its own"
        return f"in {place} {'.'.join(names[1:] or names)}"
    return ""
