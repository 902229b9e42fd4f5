"""Recognise a step that calls a right helper, and then does not hand its answer on."""

from types import FrameType

from game_of_life.grader.guessing._arguments import is_made_up
from game_of_life.grader.guessing._attempts import FAILURES, Attempt, limit_for, soups_for
from game_of_life.grader.guessing._clues import is_named_as_a_step
from game_of_life.grader.guessing._program import Program, fetch
from game_of_life.grader.guessing._ways import RESULT, Caller, Way
from game_of_life.grader.judging.boards import size_of
from game_of_life.grader.running.watch import on_each


def loses_the_answer(way: Way, helper: Attempt, program: Program, seconds: float) -> Attempt | None:
    """If it gives back another board, return an Attempt to judge. If none, one that says so."""
    if is_made_up(way.arguments) or is_made_up(way.constructor):
        return None
    board = soups_for(way)[0]
    helpers_caller, caller = Caller(helper.way, program), Caller(way, program)
    helpers_values = []  # For each call of the helper, its variables and its result.

    def note_return(frame: FrameType, value: object) -> None:  # pragma: no cover
        if frame.f_code is helper.way.subject.code:
            variables = caller.boards({**frame.f_locals, RESULT[0]: value}, size_of(board))
            helpers_values.append(list(variables.values()))

    try:
        with limit_for(board, seconds, program):
            roots = helpers_caller.set_up(board)
            helpers_caller.call(roots)
            answer = way.form.read(fetch(roots, helper.answer_at), size_of(board))
        with limit_for(board, seconds, program) as limit:
            roots = caller.set_up(board)
            with on_each("return", note_return):
                caller.call(roots)
            boards = caller.boards(roots, size_of(board))
    except FAILURES:
        return None
    was_computed_once = len(helpers_values) == 1 and answer in helpers_values[0]
    if not was_computed_once or answer in boards.values() or limit.made_up:
        return None

    if RESULT in boards and (boards[RESULT] == board or is_named_as_a_step(way.subject)):
        return Attempt(way)
    # One that prints or draws may be there only to show the next generation.
    is_for_show = limit.output > 0 and way.subject.short_name not in program.results_used
    if fetch(roots, RESULT) is None and not is_for_show:
        seen = f"called {helper.way.subject.name}, but returned None and changed no board"
        return Attempt(way, seen=seen)
    return None
