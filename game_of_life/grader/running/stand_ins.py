"""Replace a program's windows, sleeps and shell commands with stand-ins that do nothing."""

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

from game_of_life.grader.blame import Cause, Doubt
from game_of_life.grader.running.watch import Watch

_WINDOW: Final = Doubt(Cause.WINDOW)
_CHANGES: Final = ("os.remove", "os.rmdir", "os.rename", "os.mkdir", "os.truncate", "shutil.rmtree")
_NETWORK: Final = ("socket.bind", "socket.connect", "socket.sendto", "socket.getaddrinfo")


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _method_that_gives(value: object) -> Any:
    return lambda self, *_: self._give(value)


class StandIn:
    """An object that accepts any use and does nothing. It replaces a window or a missing library.

    We cannot use `unittest.mock.MagicMock`. A class cannot inherit from a mock, and a mock stores
    every call, which fills the memory. Also, a mock does not tell us when its value is used.
    """

    def __init__(self, watch: Watch, missing_library: str = "") -> None:
        doubt = Doubt(Cause.MISSING_LIBRARY, missing_library) if missing_library else _WINDOW
        vars(self).update(_watch=watch, _doubt=doubt)

    def _give(self, value: object) -> Any:
        # Drawing on a window cannot change the answer. But any use of a library can.
        if value is not self or self._doubt != _WINDOW:
            self._watch.note(self._doubt)
        return value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in ("_watch", "_doubt"):
            raise AttributeError(name)
        return self._give(self)

    def __call__(self, *arguments: Any, **_: object) -> Any:
        self._watch.count_output(1, is_drawing=True)
        if len(arguments) == 1 and isinstance(arguments[0], FunctionType):
            return arguments[0]  # It is used as a decorator, so keep the function as it is.
        return self._give(self)

    def __iter__(self) -> Iterator[object]:
        if count := _names_to_fill(inspect.currentframe()):
            return iter([self] * count)
        self._watch.count_wait()  # This is usually a loop over a window's events.
        self._give(None)
        return iter(())

    def __mro_entries__(self, _: object) -> tuple[type]:
        """Let a class inherit from a stand-in. Any method that the class lacks does nothing."""
        members = {
            "__init__": _do_nothing,
            "__setitem__": _do_nothing,
            "__getattr__": lambda _, name: self.__getattr__(name),
        }
        return (type("StandIn", (), members),)

    def __hash__(self) -> int:
        return 0

    def _give_itself(self, *_: object) -> Any:
        return self._give(self)

    # Python looks for operators in the class, so __getattr__ cannot supply them.
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = _give_itself
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = _give_itself
    __pow__ = __and__ = __or__ = __xor__ = __rpow__ = __rand__ = __ror__ = __rxor__ = _give_itself
    __getitem__ = __enter__ = __neg__ = __abs__ = __invert__ = __round__ = _give_itself
    __setattr__ = __setitem__ = __exit__ = _do_nothing
    __bool__ = __contains__ = __instancecheck__ = _method_that_gives(False)
    __eq__ = __lt__ = __le__ = __gt__ = __ge__ = _method_that_gives(False)
    __index__ = _method_that_gives(1)
    __float__ = _method_that_gives(1.0)
    __len__ = _method_that_gives(0)
    __format__ = _method_that_gives("")


def _names_to_fill(frame: FrameType | None) -> int:
    """If a frame's caller is at a line such as `fig, ax = subplots()`, count the names."""
    caller = frame.f_back if frame else None
    if not caller:
        return 0
    operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
    return count if dis.opname[operation] == "UNPACK_SEQUENCE" else 0


class Sink(io.TextIOWrapper):
    """Receives what the student's code prints, and throws it away."""

    def __init__(self, watch: Watch) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")  # noqa: SIM115
        self._watch = watch

    def write(self, text: str) -> int:
        self._watch.count_output(len(text))
        return len(text)


def replace_surroundings(watch: Watch) -> None:
    """Change this whole process, so that the code cannot wait, and cannot exit without warning."""
    sys.stdout = sys.stderr = Sink(watch)
    vars(time)["sleep"] = watch.count_wait
    shell = StandIn(watch)  # Students use it for `cls` and `pause`.
    our_process, real_exit = os.getpid(), os._exit

    def exit_process(status: int) -> None:
        if os.getpid() != our_process:  # This is a worker that `multiprocessing` started.
            real_exit(status)
        sys.exit(status)

    vars(os).update(system=shell, _exit=exit_process)
    vars(subprocess).update(call=shell, run=shell)


def may_come_from_our_surroundings(error: BaseException) -> bool:
    """Here the code has no terminal and no network, and it may write in only one folder."""
    return isinstance(error, OSError) and not isinstance(error, FileNotFoundError)


@contextmanager
def guarding_against_accidents(folder: str, watch: Watch) -> Iterator[None]:
    """Inside `with`, refuse to use the network, or to change a file outside `folder`.

    This prevents accidents. It would not stop a program that is written to do harm.
    """
    allowed = os.path.join(folder, "")
    is_on = True

    def audit(event: str, arguments: tuple[Any, ...]) -> None:  # pragma: no cover
        if not is_on:  # Python has no way to remove an audit hook.
            return
        if event in _NETWORK:
            watch.note(Doubt(Cause.REFUSED_SOCKET))
            raise PermissionError("no network is allowed during a check")
        if event == "import" and arguments[0].startswith("multiprocessing.popen_spawn"):
            # A new Python could not import the program as we did, so a Pool would wait for ever.
            watch.note(Doubt(Cause.SECOND_PROCESS))
            raise PermissionError("no new Python process is allowed during a check")
        is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if is_writing or event in _CHANGES:
            for path in arguments[: 2 if event == "os.rename" else 1]:
                if isinstance(path, int) or path == os.devnull:
                    continue
                if not os.path.realpath(os.fsdecode(path)).startswith(allowed):
                    watch.note(Doubt(Cause.REFUSED_FILE))
                    raise PermissionError("only its own folder may be changed during a check")

    sys.dont_write_bytecode = True  # Otherwise importing a library could count as writing a file.
    sys.addaudithook(audit)
    try:
        yield
    finally:
        is_on = False
