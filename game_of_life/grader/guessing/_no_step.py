"""No function behaved like a step. Say what we saw, and whether it is certainly a fault."""

import ast
import builtins
from pathlib import Path
from types import ModuleType
from typing import Final

from game_of_life.grader.blame import CannotTellError
from game_of_life.grader.guessing._arguments import Role
from game_of_life.grader.guessing._attempts import FAILURES, Attempt, soups_for
from game_of_life.grader.guessing._clues import is_named_as_a_step
from game_of_life.grader.guessing._plans import Caller, CallPlan
from game_of_life.grader.guessing._search import Search, is_small
from game_of_life.grader.judging.step import DeclinedError, WrongShapeError
from game_of_life.grader.results import Result
from game_of_life.grader.running.functions import Candidate
from game_of_life.grader.running.loading import Loader
from game_of_life.grader.running.syntax import is_python_2
from game_of_life.grader.running.watch import Stopped

# A board in the wrong form, or a program that is not set up, could cause these.
_MAY_BE_OURS: Final = (
    *(TypeError, AttributeError, LookupError, NameError),
    *(AssertionError, OSError, EOFError, Stopped, DeclinedError, WrongShapeError),
)


def is_meant_as_the_step(candidate: Candidate, search: Search) -> bool:
    """Return True if the teacher named this function, or if its name says that it is a step."""
    if search.request.name:
        return True
    program = search.program
    if program.calls and not program.mentions(candidate):
        return False  # The program never uses this function, so it may be an old draft.
    # We call it through `type`, because the class may be a metaclass.
    subclasses: list[type] = type.__subclasses__(candidate.owner) if candidate.owner else []
    if any(candidate.short_name in vars(subclass) for subclass in subclasses):
        return False  # The program calls a subclass's method in its place.
    return is_named_as_a_step(candidate)


def explain_no_step(candidates: list[Candidate], search: Search) -> Result:
    """Return the result for a fault that is certain. Otherwise raise CannotTellError."""
    meant = [each for each in candidates if is_meant_as_the_step(each, search)]
    loader = search.program.loader
    if loader and (fault := _certain_fault(meant, search, loader)):
        return fault
    raise _what_we_saw(meant, search)


def _certain_fault(meant: list[Candidate], search: Search, loader: Loader) -> Result | None:
    """Find a fault that would be there in whatever way the function was called."""
    watch = loader.watch
    for file in (*loader.unreadable, *loader.trees):
        if is_python_2(Path(file)):
            advice = "Ask for Python 3, or read it by hand."
            raise CannotTellError(f"{file} is written in Python 2.", advice)
    # If there is other code, a broken file that nothing imports may be only an old draft.
    loader.check_readable(sorted(loader.imported_files) if loader.trees else loader.unreadable)

    for candidate in meant:
        attempts = [each for each in search.failures.get(candidate, []) if not each.has_doubts]
        plain = [each for each in attempts if _needs_only_a_board(each.plan)]
        file = watch.file_of(candidate.code)
        if stop := _runs_for_ever(plain, search):
            summary = watch.describe_timeout(stop, search.request.seconds)
            return Result("timeout", summary, candidate.name, file)
        crash = (
            _uses_an_unknown_name(attempts, loader)
            or _crashes_by_itself(attempts, loader)
            or _always_crashes_alike(plain, loader)
            or _runs_off_the_board(plain, search)
        )
        if crash:
            summary = f"{candidate.name} raises {watch.describe_error(crash)}."
            return Result("error", summary, candidate.name, file)
    return None


def _needs_only_a_board(plan: CallPlan) -> bool:
    """Return True if this call needs nothing from us except a board and its size."""
    return Role.BOARD in plan.roles and Role.ONE not in plan.roles and not plan.uses_own_values


def _runs_for_ever(plain: list[Attempt], search: Search) -> Stopped | None:
    """The search allows little time, so try again with the teacher's full time limit."""
    for attempt in plain:
        is_slow = isinstance(attempt.error, Stopped) and not attempt.error.has_waited_or_drawn
        if is_slow and is_small(attempt.plan):
            caller = Caller(attempt.plan, search.program)
            try:
                with search.program.watch.limit(search.request.seconds):
                    caller.call(caller.set_up(soups_for(attempt.plan)[0]))
            except FAILURES as error:
                return (
                    error if isinstance(error, Stopped) and not error.has_waited_or_drawn else None
                )
    return None


def _uses_an_unknown_name(attempts: list[Attempt], loader: Loader) -> BaseException | None:
    for error in (attempt.error for attempt in attempts):
        if isinstance(error, AttributeError):
            is_library = isinstance(error.obj, ModuleType) or "module 'numpy'" in str(error)
            if is_library and not any(error.obj is own for own in loader.modules.values()):
                return error
        # One undefined name is a mistake. Several may come from a tool such as Processing.
        if type(error) is NameError and _undefined_names(loader) == {error.name}:
            return error
    return None


def _undefined_names(loader: Loader) -> set[str]:
    used, defined = set[str](), {"__file__", *vars(builtins)}
    for file, tree in loader.trees.items():
        defined.update(vars(loader.modules[file]), ["__wait_for_enter__"])
        for node in ast.walk(tree):
            match node:
                case ast.Name(name, ast.Load()):
                    used.add(name)
                case ast.Name(name):
                    defined.add(name)
            for field in ("name", "asname", "arg"):
                defined.add(str(getattr(node, field, "")))
    return used - defined - {"List", "Tuple", "Set", "Dict", "Optional"}


def _crashes_by_itself(attempts: list[Attempt], loader: Loader) -> BaseException | None:
    """The program crashed in the same way when it called the function with its own board."""
    if loader.may_lack_outside_data:
        return None
    is_repeated = any(_are_alike(attempt.error, loader.crash, loader) for attempt in attempts)
    return loader.crash if is_repeated else None


def _always_crashes_alike(plain: list[Attempt], loader: Loader) -> BaseException | None:
    error = plain[0].error if plain else None
    if isinstance(error, _MAY_BE_OURS):
        return None
    has_tried_many = len({attempt.plan.form.container for attempt in plain}) > 1
    needs_no_board = isinstance(error, MemoryError | SystemExit | NotImplementedError)
    is_always = all(_are_alike(attempt.error, error, loader) for attempt in plain)
    is_certain = is_always and (has_tried_many or needs_no_board)
    return error if is_certain else None


def _runs_off_the_board(plain: list[Attempt], search: Search) -> BaseException | None:
    """It raises IndexError on lists of 0 and 1, and a fixed size cannot be the reason."""
    errors = [attempt.error for attempt in plain if attempt.plan.form.style in ("int", "bool")]
    if not errors or not all(isinstance(error, IndexError) for error in errors):
        return None
    takes_only_the_board = all(len(attempt.plan.roles) == 1 for attempt in plain)
    knows_no_size = search.guesses.clues(plain[0].plan.candidate).knows_no_size()
    return errors[0] if takes_only_the_board and knows_no_size else None


def _are_alike(first: BaseException | None, second: BaseException | None, loader: Loader) -> bool:
    watch = loader.watch
    if first is None or second is None or not watch.place_of(first):
        return False
    return watch.describe_error(first) == watch.describe_error(second)


def _what_we_saw(meant: list[Candidate], search: Search) -> CannotTellError:
    """Say what we saw, and what the teacher can do."""
    program, wanted = search.program, search.request.name
    names = ", ".join(candidate.name for candidate in program.candidates()[:8])
    if wanted and not meant:
        summary = f"It has no function named {wanted!r}{names and f'; it has {names}'}."
        return CannotTellError(summary, advice="", nothing_found=True)

    attempts = search.failures.get(meant[0], []) if meant else []
    if lost := search.lost_answer:
        summary = f"{lost.plan.candidate.name} did not return the next generation: it {lost.seen}."
    elif attempts:
        summary = (
            f"{meant[0].name} did not return the next generation: {_seen_in(attempts, search)}."
        )
    else:
        summary = f"We found no step function{names and f' among {names}'}."

    advice = "Read it by hand."
    if search.limit.is_out_of_time:
        advice = "Time ran out, so write FILE:name, give more --seconds, or read it by hand."
    if loader := program.loader:
        for file in loader.unreadable:
            summary += f" We could not read {file}."
        if loader.imports.missing:
            summary += f" It imports {loader.imports.missing[0]}, which is not installed."
            advice = "If the step needs it, add it and check again; otherwise read it by hand."
    return CannotTellError(summary, advice, nothing_found=not meant)


def _seen_in(attempts: list[Attempt], search: Search) -> str:
    """Describe the likeliest attempt that did not crash, if there is one."""
    ran = [each for each in attempts if each.seen or isinstance(each.error, Stopped)]
    attempt = (ran or attempts)[0]
    error, seen = attempt.error, attempt.seen
    if isinstance(error, Stopped) and error.has_printed_too_much:
        seen = "printed too much"
    elif isinstance(error, Stopped):
        seen = "kept on waiting or drawing" if error.has_waited_or_drawn else "took too long"
    elif isinstance(error, WrongShapeError):
        seen = f"returned something else ({error})"
    elif error:
        seen = f"raised {search.program.watch.describe_error(error.__cause__ or error)}"
    return f"when we gave it {attempt.plan.form.title}, it {seen or 'changed no board'}"
