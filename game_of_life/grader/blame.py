"""Decide whether a failure is the student's fault, or may be ours.

Any part of the grader can raise CannotTellError, and `result_of` turns it into the verdict
`unchecked`. There is no other way to get that verdict.

We also change a program's surroundings. For example, we make up answers to input(). Each time we
do that, we record a Doubt. If the program then fails, `check_blame` looks at those Doubts.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum
from typing import Any, Final, NamedTuple

from game_of_life.grader.results import Result

_RUN_IT: Final = "Run it by hand."
_SMALLEST_CLASS: Final = 3


class VerdictError(Exception):
    """Raise this to stop checking a student, when the result is already known."""

    def __init__(self, result: Result) -> None:
        super().__init__(result.summary)
        self.result = result


class CannotTellError(VerdictError):
    """Raise this if we cannot tell whether the code is right.

    The student and the teacher both read `reason`. Only the teacher reads `advice`.
    """

    def __init__(self, reason: str, advice: str = _RUN_IT, **facts: Any) -> None:
        super().__init__(Result("unchecked", reason, advice=advice, **facts))


def result_of(check: Callable[..., Result], *arguments: Any) -> Result:
    """Call a function, and return the result that it returns or raises."""
    try:
        return check(*arguments)
    except VerdictError as error:
        return error.result


class Cause(Enum):
    """Something that could make a correct program fail. The most useful explanations come first.

    Each value is a reason and some advice. The {} is replaced by the Doubt's detail.
    """

    FULL_DISK = (
        "the scratch disk is full",
        "Free some space, or set TMPDIR to another folder.",
    )
    FAULTY_ADAPTER = ("our own test code failed", "The fault is in the adapter: {}.")
    WHOLE_CLASS = (
        "our own test code may be wrong",
        "Everyone fails in the same way, so look at the adapter or the commands. The failure: {}.",
    )
    LIBRARY_FOR_ADAPTER = (
        "our own test code could not import {}",
        "That may be a library that is not installed. If so, install it and check again.",
    )
    MISSING_LIBRARY = (
        "it needs {}, which is not installed",
        "If that is a library, install it and check again.",
    )
    REFUSED_FILE = ("it tried to change a file outside its folder, which we do not allow", _RUN_IT)
    REFUSED_SOCKET = ("it tried to use a network socket, which we do not allow", _RUN_IT)
    SECOND_PROCESS = ("it starts another process, which we cannot run in the normal way", _RUN_IT)
    SECOND_THREAD = ("it uses another thread, which we cannot run in the normal way", _RUN_IT)
    SYSTEM_ERROR = ("it raised {}, perhaps only because it has no terminal here", _RUN_IT)
    UNKNOWN_CALLER = ("it is right once, and then depends on what its caller does", _RUN_IT)
    INPUT_AT_START = ("it may use an answer to input(), which we made up at the start", _RUN_IT)
    BOOL_ARRAY = ("it ran only on an array of bool, which the program never makes", _RUN_IT)
    INPUT = ("it uses an answer to input(), which we made up", _RUN_IT)
    WINDOW = ("it uses a value from a window, which we made up", _RUN_IT)
    UNRELIABLE_GLOBAL = ("it uses {}, which may have another value in a normal run", _RUN_IT)


# These can change only a program's settings, such as its size or its rule.
_SETTINGS: Final = (Cause.INPUT_AT_START, Cause.UNRELIABLE_GLOBAL)


class Doubt(NamedTuple):
    cause: Cause
    detail: str = ""  # For example, the name of the library that is missing.


REFUSALS: Final = set(map(Doubt, [Cause.REFUSED_FILE, Cause.REFUSED_SOCKET, Cause.SECOND_PROCESS]))


def check_blame(result: Result, doubts: Iterable[Doubt]) -> Result:
    """Return the result, but raise CannotTellError if one of the doubts could explain a failure."""
    if result.verdict == "pass":
        return result
    for cause, detail in sorted(doubts, key=_usefulness):
        if cause in _SETTINGS and result.is_certainly_wrong:
            continue
        reason, advice = cause.value
        raise CannotTellError(
            f"We could not check {result.name or 'the program'}, because {reason.format(detail)}.",
            advice.format(detail),
            name=result.name,
            own_file=result.own_file,
        )
    return result


def _usefulness(doubt: Doubt) -> tuple[int, str]:
    return list(Cause).index(doubt.cause), doubt.detail


def without_class_wide_failures(results: list[Result]) -> list[Result]:
    """If a whole class fails in the same way, the teacher's adapter or commands may be wrong."""
    graded = [result for result in results if result.verdict != "unchecked"]
    counts = Counter[Doubt]()
    for result in graded:
        counts.update(_doubts_if_shared(result))

    for doubt, count in counts.most_common():
        others = [result for result in graded if doubt not in _doubts_if_shared(result)]
        # A student whose code crashes earlier tells us nothing. But if any student got as far
        # as the checks, then the adapter and the commands work.
        is_everyone = count > len(others) and not any(other.checks for other in others)
        if is_everyone and (count >= _SMALLEST_CLASS or doubt.cause is Cause.LIBRARY_FOR_ADAPTER):
            return [_without_blame(result, doubt) for result in results]
    return results


def _doubts_if_shared(result: Result) -> list[Doubt]:
    if result.missing_import:
        return [Doubt(Cause.LIBRARY_FOR_ADAPTER, result.missing_import)]
    return [Doubt(Cause.WHOLE_CLASS, failure) for failure in result.shared_failures]


def _without_blame(result: Result, doubt: Doubt) -> Result:
    if doubt not in _doubts_if_shared(result):
        return result
    return replace(
        result_of(check_blame, replace(result, name=None), [doubt]),
        file=result.file,
        student=result.student,
        details=[result.summary, *result.details],
    )
