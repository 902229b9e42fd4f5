"""Recognise a step that calls a correct helper, but then does not return the helper's answer."""

from types import FrameType

from game_of_life.grader.guessing._arguments import is_made_up
from game_of_life.grader.guessing._attempts import FAILURES, Attempt, limit_for, soups_for
from game_of_life.grader.guessing._clues import is_named_as_a_step
from game_of_life.grader.guessing._plans import RESULT, Caller, CallPlan
from game_of_life.grader.guessing._program import Program, fetch
from game_of_life.grader.judging.boards import size_of
from game_of_life.grader.running.functions import on_each


def loses_the_answer(
    plan: CallPlan, helper: Attempt, program: Program, seconds: float
) -> Attempt | None:
    """If the function loses its helper's answer, return an Attempt that shows this."""
    if is_made_up(plan.arguments) or is_made_up(plan.constructor):
        return None
    board = soups_for(plan)[0]
    helpers_caller, caller = Caller(helper.plan, program), Caller(plan, program)
    helpers_values = []  # For each call of the helper, its variables and its result.

    def note_return(frame: FrameType, value: object) -> None:  # pragma: no cover
        if frame.f_code is helper.plan.candidate.code:
            variables = caller.boards({**frame.f_locals, RESULT[0]: value}, size_of(board))
            helpers_values.append(list(variables.values()))

    try:
        with limit_for(board, seconds, program):
            roots = helpers_caller.set_up(board)
            helpers_caller.call(roots)
            answer = plan.form.read(fetch(roots, helper.answer_at), size_of(board))
        with limit_for(board, seconds, program) as limit:
            roots = caller.set_up(board)
            with on_each("return", note_return):
                caller.call(roots)
            boards = caller.boards(roots, size_of(board))
    except FAILURES:
        return None
    was_computed_once = len(helpers_values) == 1 and answer in helpers_values[0]
    if not was_computed_once or answer in boards.values() or limit.doubts:
        return None

    if RESULT in boards and (boards[RESULT] == board or is_named_as_a_step(plan.candidate)):
        return Attempt(plan)
    # A function that prints or draws may exist only to show the next generation.
    is_for_show = limit.output > 0 and plan.candidate.short_name not in program.results_used
    if fetch(roots, RESULT) is None and not is_for_show:
        seen = f"called {helper.plan.candidate.name}, but returned None and changed no board"
        return Attempt(plan, seen=seen)
    return None
