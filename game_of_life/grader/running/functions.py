"""Find a student's functions by name, and record which of them are called."""

import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from game_of_life.grader.running.watch import Watch


class Candidate(NamedTuple):
    """Something that may be the step: a function, or a method of the class `owner`."""

    name: str
    function: Any
    owner: type | None = None

    @property
    def short_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def code(self) -> CodeType | None:
        return code_of(self.function)


def look_up(name: str, modules: Iterable[ModuleType]) -> list[Candidate]:
    """List what a name such as `step` or `Game.step` means in each module that has it."""
    first_part, _, method = name.partition(".")
    candidates = []
    for module in modules:
        value = getattr(module, first_part, None)
        owner = None
        if method:
            owner = value if isinstance(value, type) else None
            value = getattr(value, method, None)
        if value is not None:
            candidates.append(Candidate(name, value, owner))
    return candidates


def code_of(value: object) -> CodeType | None:
    """Return the code of a function or method, even if it has decorators."""
    for _ in range(5):
        if not callable(value) or isinstance(value, type):
            return None
        if isinstance(value, staticmethod) or inspect.ismethod(value):
            value = value.__func__
        elif "__wrapped__" in getattr(value, "__dict__", ()):
            value = vars(value)["__wrapped__"]
        else:
            break
    return value.__code__ if inspect.isfunction(value) else None


class FirstCall(NamedTuple):
    """The first time that one of the student's functions was called."""

    arguments: dict[str, Any]
    is_from_outside: bool  # We or the adapter called it, and not the student's own code.


Calls = dict[CodeType, FirstCall]


def recording_calls(calls: Calls, watch: Watch) -> AbstractContextManager[None]:
    """Inside `with`, add each of the student's functions to `calls` when it is first called."""

    def record(frame: FrameType, _: object) -> None:  # pragma: no cover
        code = frame.f_code
        if code in calls or not _is_function(code) or not watch.file_of(code):
            return
        caller = frame.f_back
        while caller and not watch.file_of(caller.f_code):
            caller = caller.f_back
        calls[code] = FirstCall(dict(frame.f_locals), is_from_outside=caller is None)

    return on_each("call", record)


def _is_function(code: CodeType) -> bool:
    """Return False for the code of a module, a class or a comprehension."""
    return bool(code.co_flags & inspect.CO_OPTIMIZED) and code.co_name.isidentifier()


@contextmanager
def on_each(wanted_event: str, listener: Callable[[FrameType, object], None]) -> Iterator[None]:
    """Inside `with`, call `listener` at each "call" or each "return" of a Python function."""

    def on_event(frame: FrameType, event: str, value: object) -> None:  # pragma: no cover
        if event == wanted_event:
            listener(frame, value)

    earlier_listener = sys.getprofile()
    sys.setprofile(on_event)
    try:
        yield
    finally:
        sys.setprofile(earlier_listener)
