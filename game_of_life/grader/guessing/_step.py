"""The Step that the guesser proposes: a function, and the way that fitted it best."""

from game_of_life.grader.guessing._arguments import Role, roles
from game_of_life.grader.guessing._attempts import Attempt
from game_of_life.grader.guessing._forms import container_of
from game_of_life.grader.guessing._program import Program, Roots, fetch, last_name
from game_of_life.grader.guessing._ways import RESULT, Caller
from game_of_life.grader.judging.boards import Rows, following, is_tiny, size_of
from game_of_life.grader.judging.slips import CERTAIN_SLIPS
from game_of_life.grader.judging.step import CrashError, DeclinedError
from game_of_life.grader.results import Request, Result
from game_of_life.grader.stated.python import PythonStep


class GuessedStep(PythonStep):
    def __init__(self, attempt: Attempt, program: Program, request: Request) -> None:
        way = attempt.way
        filled = {last_name(path) for path in (*way.into, attempt.answer_at)}
        super().__init__(way.subject.name, request, program.watch, program.doubtful - filled)
        self.size = way.size
        self.has_edges = way.form.has_edges
        self.file = program.watch.file_of(way.subject.code)
        self.style = _describe(attempt, program)
        self._attempt = attempt
        self._way = way
        self._program = program
        self._insists_on_form = request.style != "any"
        self._caller = Caller(way, program)
        self._roots: Roots = {}  # Those of the latest call.
        self._is_native = False
        self._takes_tiny_boards = True

    def answer(self, board: Rows, carry_on: bool = False) -> Rows:
        if is_tiny(board) and not self._takes_tiny_boards:
            raise DeclinedError
        try:
            return super().answer(board, carry_on)
        except CrashError as error:
            if not (is_tiny(board) and self._way.into):
                raise
            # It keeps a board of its own, and only we ever asked for one so small.
            self._takes_tiny_boards = False
            self.warnings.append(f"On a tiny board, {error}. Its own board is never so small.")
            raise DeclinedError from None

    def call(self, board: Rows, carry_on: bool) -> Rows:
        self._roots = (carry_on and self._roots_to_carry_on()) or self._caller.set_up(board)
        try:
            self._caller.call(self._roots)
        except SystemExit:
            if _is_over(board):
                raise DeclinedError from None  # A game may end when nothing is left to happen.
            raise
        answer = fetch(self._roots, self._attempt.answer_at)
        self.note_answer(answer)
        rows = self._way.form.read(answer, size_of(board))
        self._is_native |= self._way.form.is_native(answer) and container_of(answer) != "empty"
        return rows

    def _roots_to_carry_on(self) -> Roots | None:
        """Hand on the last answer as the program would. If we cannot tell how, return None."""
        if Role.NEW_BOARD in self._way.roles or Role.COPY in self._way.roles:
            return None
        if self._attempt.replaces_board:
            return self._roots
        for parameter, value in self._way.arguments:
            if value is Role.BOARD and self._attempt.answer_at == RESULT:
                return self._roots | {parameter.name: fetch(self._roots, RESULT)}
        return None

    def broken_promise(self) -> Result | None:
        if self._insists_on_form and not self._is_native:
            title = self._way.form.title
            return Result("wrong", f"The cells are right, but the result is not {title}.")
        return None

    def doubt(self, result: Result) -> str:
        way, program = self._way, self._program
        if self.watch.has_other_threads:
            return "it shares its board with another thread"
        is_proven = self._attempt.replaces_board and result.slip
        if result.fails_only_later and program.mentions(way.subject) and not is_proven:
            return "it is right once, and then depends on what its caller does in between"
        has_asked = program.loader and program.loader.has_asked
        if has_asked and way.uses_own_values and result.slip not in CERTAIN_SLIPS:
            return "it may depend on an answer to input(), which we made up"
        is_on_bools = way.form.container == "array" and way.form.alive is True
        makes_bools = way.has_an_example or any(array.dtype == bool for array in program.arrays)
        if is_on_bools and not makes_bools:
            return "it ran only on an array of bool, which the program itself never makes"
        return super().doubt(result)


def _is_over(board: Rows) -> bool:
    after = following(board, "dead")
    return after == board or not any(map(any, after))


def _describe(attempt: Attempt, program: Program) -> str:
    way = attempt.way
    parts = [way.form.title]
    names = [key for key in (*way.into, attempt.answer_at)[0] if isinstance(key, str)]
    if way.subject.owner and way.takes_the_board:
        parts.append("a method that takes the board")
    elif way.subject.owner and way.constructor is not None:
        made_from = " and ".join(role.value for role in roles(way.constructor)) or "nothing"
        parts.append(f"in a class made from {made_from}".replace("from board", "from a board"))
        if len(names) > 1:
            parts[-1] += f", as .{names[-1]}"
    elif way.into:
        place = "the global" if names[0] in program.modules else "its own"
        parts.append(f"in {place} {'.'.join(names[1:] or names)}")

    given = [value.value if isinstance(value, Role) else "_" for _, value in way.arguments]
    if given not in ([], ["board"]):
        parts.append(f"called with ({', '.join(given)})")
    if way.first:
        parts.append(f"after {way.first[-1]}")
    if attempt.replaces_board and way.takes_the_board:
        parts.append("written back in place")
    if way.size:
        parts.append(f"{way.size[0]} rows of {way.size[1]}")
    return "; ".join(parts)
