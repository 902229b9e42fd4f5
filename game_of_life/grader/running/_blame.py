"""When no step answers, decide whether that is the student's fault, or only our failure."""

import ast
import builtins
import re
import sys
from pathlib import Path
from types import ModuleType
from typing import Final

from game_of_life.grader.files import text_of
from game_of_life.grader.finding.clues import Role, is_named_as_a_step
from game_of_life.grader.finding.program import Subject
from game_of_life.grader.finding.search import Search, is_small
from game_of_life.grader.finding.ways import Way
from game_of_life.grader.judging.trials import SMALL, probes
from game_of_life.grader.results import Result
from game_of_life.grader.running._loading import Loader
from game_of_life.grader.running.watch import (
    WATCH,
    Stopped,
    describe_error,
    describe_hang,
    place_of,
)

_PYTHON_2: Final = (
    r"(?m)^[^#\n]*(\bprint[ \t]+[\w'\"]|\b(xrange|raw_input)\(|\.(iteritems|has_key)\(|\bTkinter\b"
    r"|^\s*except [\w.]+, \w+:|^\s*def \w+\(([\w, ]*, *)?\(\w|\blambda \(|\w <> )"
)
_NEWER_PYTHON: Final = r"^\s*(type \w+.*=|(def|class) \w+\[)|\b[ft]r?[\"']|^\s*except [\w., ]+:"
# A board in the wrong form, or a program that is not set up, could cause these.
_MAY_BE_OURS: Final = (
    *(TypeError, AttributeError, LookupError, NameError),
    *(AssertionError, OSError, EOFError, Stopped),
)


def is_python_2(file: Path) -> bool:
    code = re.sub(r"(?s)(\"\"\"|''').*?\1|\"[^\"\n]*\"|'[^'\n]*'", '""', text_of(file))
    return bool(re.search(_PYTHON_2, code))


def python_2(name: str) -> Result:
    return Result("unchecked", f"{name} is written in Python 2. Ask for Python 3, or use --run.")


def unreadable(name: str, error: Exception) -> Result:
    if not isinstance(error, SyntaxError):
        return Result("unchecked", f"{error}".removesuffix(".") + ". Ask for it again.")
    if is_python_2(Path(name)) or isinstance(error, TabError):
        return python_2(name)
    summary = f"{name}, line {error.lineno or 1}: {error.msg}"
    line = error.text or ""
    is_about_text = "string" in error.msg or "f-" in error.msg or "'" not in line.replace('"', "'")
    if sys.version_info < (3, 14) and re.search(_NEWER_PYTHON, line) and is_about_text:
        return Result("unchecked", f"{summary}. It may need a newer Python than this one.")
    return Result("error", summary)


def is_meant_as_the_step(subject: Subject, search: Search) -> bool:
    """With no answer to go by, we need the teacher's word, or else the student's own name for it.

    A function that a working program never uses may be only a leftover.
    """
    if search.request.name:
        return True
    is_leftover = bool(search.program.calls) and subject.short_name not in search.program.mentioned
    return is_named_as_a_step(subject) and not is_leftover


def own_fault(subject: Subject, search: Search, loader: Loader) -> Result | None:
    """Return a verdict only if the fault would be there however the function was called."""
    failures = [each for each in search.failures.get(subject, []) if not each[0].is_guessed]
    errors = [error for _, error in failures if error]
    plain = [(way, error) for way, error in failures if _needs_only_a_board(way)]
    for way, error in plain:
        if isinstance(error, Stopped) and not error.is_playing and is_small(way):
            return _hang(way)

    proven = [error for error in errors if _needs_no_board(error, loader)]
    # The program's own call, with its own board, ended in the same way.
    wants_arguments = loader.program.mentioned & {"argv", "parse_args"}
    if loader.crash and not isinstance(loader.crash, OSError) and not wants_arguments:
        proven += [error for error in errors if _same(error, loader.crash)]
    first = plain[0][1] if plain else None
    is_always = first and all(error and _same(error, first) for _, error in plain)
    has_tried_many = len({way.form.container for way, _ in plain}) > 1
    is_sure = has_tried_many or isinstance(first, MemoryError | SystemExit | NotImplementedError)
    if first and is_always and is_sure and not isinstance(first, _MAY_BE_OURS):
        proven.append(first)
    # It fell off the edge of a board of 0 and 1, and it has no size of its own to excuse that.
    lists = [error for way, error in plain if way.form.style in ("int", "bool")]
    falls_off = lists and all(isinstance(each, IndexError) for each in lists)
    has_no_other_argument = all(len(way.roles) == 1 for way, _ in plain)
    if falls_off and has_no_other_argument and search.guesses.clues(subject).knows_no_size():
        proven += filter(None, lists)
    if not proven:
        return None
    return Result("error", f"{subject.name} raises {describe_error(proven[0])}.", subject.name)


def _needs_only_a_board(way: Way) -> bool:
    """Say whether we made up nothing for this call, beyond a board and its size."""
    given = [value for _, value in way.arguments + (way.constructor or [])]
    is_set_up = not way.subject.owner or way.constructor is not None
    is_plain = all(isinstance(each, Role) and each is not Role.ONE for each in given)
    return is_plain and is_set_up and Role.BOARD in given


def _same(first: BaseException, second: BaseException) -> bool:
    return describe_error(first) == describe_error(second) and place_of(first) is not None


def _hang(way: Way) -> Result | None:
    """The search is impatient, so give the call all of the time that the teacher allows."""
    board = probes(way.size or SMALL)[0]
    try:
        with WATCH.limit(way.seconds):
            way.call(way.set_up(board))
    except Stopped as stop:
        if not stop.is_playing:
            return Result("timeout", describe_hang(stop, way.seconds), way.subject.name)
    except (Exception, SystemExit):
        pass
    return None


def _needs_no_board(error: BaseException, loader: Loader) -> bool:
    """Recognise a name that does not exist, in the program or in a library."""
    if isinstance(error, AttributeError):
        is_module = isinstance(error.obj, ModuleType) or "module 'numpy'" in str(error)
        return is_module and not loader.program.is_own(error.obj)
    # One undefined name is a slip. Several come from a framework, such as Processing.
    return type(error) is NameError and _undefined(loader) == {error.name}


def _undefined(loader: Loader) -> set[str]:
    used, defined = set[str](), {"__file__", *vars(builtins)}
    for label, tree in loader.trees.items():
        defined.update(vars(loader.program.modules[label]))
        for node in ast.walk(tree):
            if isinstance(node, ast.Name):
                (used if isinstance(node.ctx, ast.Load) else defined).add(node.id)
            for field in ("name", "asname", "arg"):
                defined.add(str(getattr(node, field, "")))
    return used - defined - {"List", "Tuple", "Set", "Dict", "Optional"}
