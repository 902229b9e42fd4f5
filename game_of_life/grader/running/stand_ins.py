"""Inert stand-ins for a program's surroundings: windows, the keyboard, the clock and the shell."""

import builtins
import dis
import getpass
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

from game_of_life.grader.running.watch import WATCH

# These open windows, make sounds or wait for keys, so they are never really imported.
WINDOW_LIBRARIES: Final = """
    tkinter turtle curses msvcrt termios tty winsound webbrowser pygame pgzrun pyglet pyxel arcade
    matplotlib pylab seaborn cv2 PyQt5 PyQt6 PySide2 PySide6 wx gi kivy OpenGL glfw customtkinter
    graphics keyboard pynput readchar blessed IPython
"""
_ANSWER: Final = "10"  # It serves as a size or a count, which is what a program mostly asks for.
_CHANGES: Final = ("os.remove", "os.rmdir", "os.rename", "os.mkdir", "os.truncate", "shutil.rmtree")
_NETWORK: Final = ("socket.bind", "socket.connect", "socket.sendto", "socket.getaddrinfo")


class _Inherited:
    """What a class gets by inheriting from a stand-in: any method, which does nothing."""

    def __init__(self, *_: object, **__: object) -> None:
        pass

    def __getattr__(self, name: str) -> "StandIn":
        if name.startswith("__"):
            raise AttributeError(name)
        return _ANYTHING

    def __setitem__(self, *_: object) -> None:
        pass


class StandIn(_Inherited):
    """Accepts anything, and does nothing.

    A `unittest.mock.MagicMock` will not do: a class cannot inherit from one, it remembers each
    of a million calls to draw, and it does not tell us when its made-up value decides something.
    """

    def __call__(self, *arguments: Any, **__: object) -> Any:
        WATCH.count_output(1, is_drawing=True)
        if len(arguments) == 1 and isinstance(arguments[0], FunctionType):
            return arguments[0]  # As a decorator, it leaves the function alone.
        return _ANYTHING

    def __setattr__(self, *_: object) -> None:
        pass

    def __mro_entries__(self, _: object) -> tuple[type]:
        return (type("StandIn", (_Inherited,), {}),)

    def __iter__(self) -> Iterator[object]:
        if count := _names_to_fill(inspect.currentframe()):
            return iter([_ANYTHING] * count)
        WATCH.count_wait()  # Mostly this is a loop over events.
        WATCH.guesses += 1
        return iter(())

    def __exit__(self, *_: object) -> None:
        pass

    def __hash__(self) -> int:
        return 0


def _names_to_fill(frame: FrameType | None) -> int:
    """If a frame's caller is at a line such as `fig, ax = subplots()`, count the names."""
    caller = frame.f_back if frame else None
    if not caller:
        return 0
    operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
    return count if dis.opname[operation] == "UNPACK_SEQUENCE" else 0


def _gives(value: object) -> Any:
    def method(*_: object) -> object:
        WATCH.guesses += value is not _ANYTHING
        return value

    return method


_ANYTHING: Final = StandIn()
for _name in ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "and", "or", "xor"):
    setattr(StandIn, f"__{_name}__", _gives(_ANYTHING))
    setattr(StandIn, f"__r{_name}__", _gives(_ANYTHING))
for _name in ("getitem", "enter", "neg", "abs", "invert", "round"):
    setattr(StandIn, f"__{_name}__", _gives(_ANYTHING))
for _name in ("bool", "eq", "lt", "le", "gt", "ge", "contains", "instancecheck"):
    setattr(StandIn, f"__{_name}__", _gives(False))
for _name, _value in {"index": 1, "float": 1.0, "len": 0, "format": ""}.items():
    setattr(StandIn, f"__{_name}__", _gives(_value))


class Sink(io.TextIOWrapper):
    """Takes whatever a student prints, and keeps none of it."""

    def __init__(self) -> None:
        super().__init__(open(os.devnull, "wb"), "utf-8", "replace")  # noqa: SIM115

    def write(self, text: str) -> int:
        WATCH.count_output(len(text))
        return len(text)


def replace_surroundings(answers_questions: bool) -> None:
    """Change this whole process, so that nothing in it waits, and nothing ends it unseen."""

    def answer(*_: object) -> str:
        WATCH.count_wait()
        WATCH.guesses += 1
        if not answers_questions:
            raise EOFError("EOF when reading a line")
        return _ANSWER

    sys.stdout = sys.stderr = Sink()
    vars(builtins)["input"] = vars(getpass)["getpass"] = answer
    vars(time)["sleep"] = WATCH.count_wait
    vars(os).update(system=_ANYTHING, _exit=sys.exit)  # The shell is for `cls` and `pause`.
    vars(subprocess).update(call=_ANYTHING, run=_ANYTHING)


@contextmanager
def kept_within(folder: str) -> Iterator[None]:
    """Refuse the network, and changes to files outside a folder.

    We call functions that nobody asked us to, so we guard against accidents. It is no sandbox.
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
