"""Objects that do nothing. They replace the libraries for windows, plots and keys."""

import dis
import inspect
from collections.abc import Iterator
from types import FrameType, FunctionType
from typing import Any, Final

from game_of_life.grader.blame import Cause
from game_of_life.grader.child.watch import Watch

# Students use `subprocess` to clear the screen or to install a library, so it is in this list too.
# Only the student's own imports get a stand-in. Other libraries get the real thing.
_LIBRARIES: Final = """
    tkinter turtle curses msvcrt termios tty winsound webbrowser pygame pgzrun pyglet pyxel arcade
    matplotlib pylab seaborn cv2 PyQt5 PyQt6 PySide2 PySide6 wx gi kivy OpenGL glfw customtkinter
    graphics keyboard pynput readchar blessed IPython subprocess
"""


def needs_a_stand_in(library: str) -> bool:
    return library in _LIBRARIES.split()


def _do_nothing(*_: object, **__: object) -> None:
    pass


def _method_that_gives(value: object) -> Any:
    return lambda self, *_: self._give(value)


class StandIn:
    """An object that accepts any use and does nothing.

    We cannot use `unittest.mock.MagicMock`. A class cannot inherit from a mock, and a mock stores
    every call, which fills the memory. Also, a mock does not tell us when its value is used.
    """

    def __init__(self, watch: Watch, library: str) -> None:
        vars(self).update(_watch=watch, _library=library)

    def _give(self, value: object) -> Any:
        """The real library would have given another value, so we have a doubt."""
        self._watch.doubt(Cause.STAND_IN, self._library)
        return value

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name in ("_watch", "_library"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: Any, **options: object) -> Any:
        # A call such as set_mode((640, 480)) cannot change the answer, unless its value is used.
        # But the real library might have changed a list or called a function that it was given.
        for argument in (*arguments, *options.values()):
            if not isinstance(argument, int | float | str | tuple | StandIn | None):
                self._give(None)
        if len(arguments) == 1 and isinstance(arguments[0], FunctionType):
            return arguments[0]  # It is used as a decorator, so keep the function as it is.
        return self

    def __iter__(self) -> Iterator[object]:
        self._give(None)
        return iter([self] * _names_to_fill(inspect.currentframe()))

    def __mro_entries__(self, _: object) -> tuple[type]:
        """Let a class inherit from a stand-in. Any method that the class lacks does nothing."""
        members = {
            "__init__": lambda *_, **__: self._give(None),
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
    __format__ = __str__ = _method_that_gives("")


def _names_to_fill(frame: FrameType | None) -> int:
    """If a frame's caller is at a line such as `fig, ax = subplots()`, count the names."""
    caller = frame.f_back if frame else None
    if not caller:
        return 0
    operation, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
    return count if dis.opname[operation] == "UNPACK_SEQUENCE" else 0
