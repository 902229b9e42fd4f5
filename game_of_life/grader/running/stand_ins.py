"""Stand-ins that do nothing, for a program's surroundings: windows, the clock and the shell."""

import dis
import inspect
import io
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType, FunctionType
from typing import Any, Final

from game_of_life.grader.running.watch import Watch

NOT_INSTALLED: Final = "which is not installed"
_WINDOW: Final = "a value from a window, which we made up"
_CHANGES: Final = ("os.remove", "os.rmdir", "os.rename", "os.mkdir", "os.truncate", "shutil.rmtree")
_NETWORK: Final = ("socket.bind", "socket.connect", "socket.sendto", "socket.getaddrinfo")


class StandIn:
    """Accepts anything, and does nothing. It stands for a window, or else for a missing library.

    A `unittest.mock.MagicMock` will not do: a class cannot inherit from one, it remembers each
    of a million calls to draw, and it does not tell us when its made-up value decides something.
    """

    def __init__(self, watch: Watch, missing_library: str = "") -> None:
        source = f"{missing_library}, {NOT_INSTALLED}" if missing_library else _WINDOW
        vars(self).update(_watch=watch, _source=source)

    def _give(self, value: object) -> Any:
        # A window that is only drawn on decides nothing, but a library may do the step's work.
        if value is not self or self._source != _WINDOW:
            self._watch.note_made_up(self._source)
        return value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in ("_watch", "_source"):
            raise AttributeError(name)
        return self._give(self)

    def __call__(self, *arguments: Any, **_: object) -> Any:
        self._watch.count_output(1, is_drawing=True)
        if len(arguments) == 1 and isinstance(arguments[0], FunctionType):
            return arguments[0]  # As a decorator, it leaves the function alone.
        return self._give(self)

    def __iter__(self) -> Iterator[object]:
        if count := _names_to_fill(inspect.currentframe()):
            return iter([self] * count)
        self._watch.count_wait()  # Mostly this is a loop over events.
        self._give(None)
        return iter(())

    def __mro_entries__(self, _: object) -> tuple[type]:
        """Let a class inherit from it. That class then has any method, which does nothing."""
        members = {
            "__init__": _do_nothing,
            "__setitem__": _do_nothing,
            "__getattr__": lambda _, name: self.__getattr__(name),
        }
        return (type("StandIn", (), members),)

    def __hash__(self) -> int:
        return 0


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _giving_itself(self: StandIn, *_: object) -> Any:
    return self._give(self)


def _giving(value: object) -> Any:
    return lambda self, *_: self._give(value)


# Python looks for operators on the class, so __getattr__ cannot supply them.
for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor"):
    setattr(StandIn, f"__{_name}__", _giving_itself)
    setattr(StandIn, f"__r{_name}__", _giving_itself)
for _name in ("getitem", "enter", "neg", "abs", "invert", "round"):
    setattr(StandIn, f"__{_name}__", _giving_itself)
for _name in ("setattr", "setitem", "exit"):
    setattr(StandIn, f"__{_name}__", _do_nothing)
for _name in ("bool", "eq", "lt", "le", "gt", "ge", "contains", "instancecheck"):
    setattr(StandIn, f"__{_name}__", _giving(False))
for _name, _value in {"index": 1, "float": 1.0, "len": 0, "format": ""}.items():
    setattr(StandIn, f"__{_name}__", _giving(_value))


def _names_to_fill(frame: FrameType | None) -> int:
    """If a frame's caller is at a line such as `fig, ax = subplots()`, count the names."""
    caller = frame.f_back if frame else None
    if not caller:
        return 0
    operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
    return count if dis.opname[operation] == "UNPACK_SEQUENCE" else 0


class Sink(io.TextIOWrapper):
    """Takes whatever a student prints, and keeps none of it."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")  # noqa: SIM115
        self._watch = watch

    def write(self, text: str) -> int:
        self._watch.count_output(len(text))
        return len(text)


def replace_surroundings(watch: Watch) -> None:
    """Change this whole process, so that nothing in it waits, and nothing ends it unseen."""
    sys.stdout = sys.stderr = Sink(watch)
    vars(time)["sleep"] = watch.count_wait
    shell = StandIn(watch)  # Students use it for `cls` and `pause`.
    vars(os).update(system=shell, _exit=sys.exit)
    vars(subprocess).update(call=shell, run=shell)


@contextmanager
def kept_within(folder: str) -> Iterator[None]:
    """Refuse the network, and changes to files outside a folder.

    This guards against accidents. It is no sandbox.
    """
    allowed, is_on = os.path.join(folder, ""), True

    def audit(event: str, arguments: tuple[Any, ...]) -> None:  # pragma: no cover
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_on and event in _NETWORK:
            raise PermissionError("no network is allowed during a check")
        if is_on and (is_writing or event in _CHANGES):
            for path in arguments[: 2 if event == "os.rename" else 1]:
                if isinstance(path, int) or path == os.devnull:
                    continue
                if not os.path.realpath(os.fsdecode(path)).startswith(allowed):
                    raise PermissionError("only its own folder may be changed during a check")

    sys.addaudithook(audit)
    try:
        yield
    finally:
        is_on = False
