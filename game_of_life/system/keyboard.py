"""Keys, beneath what `input` offers."""

import os
import sys
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from blessed import Terminal

_SECONDS_TO_NOTICE: Final = 0.01  # The next line of a paste comes sooner, and a person's later.
_SECONDS_TO_FINISH: Final = 0.1  # A long paste comes in pieces.


def reopen() -> None:
    """Take keys from the terminal itself, once a pipe into standard input is used up."""
    name = "CON" if sys.platform == "win32" else "/dev/tty"
    with suppress(OSError), open(name, "rb") as terminal:
        os.dup2(terminal.fileno(), sys.stdin.fileno())


def edit_lines() -> None:
    """Give `input` editing and a history, and if it can, have it take a paste as one answer."""
    if sys.platform != "win32":  # Its console does the editing itself.
        with suppress(ImportError):
            import readline

            if "libedit" not in (readline.__doc__ or ""):  # As on a Mac.
                readline.parse_and_bind("set enable-bracketed-paste on")


if sys.platform == "win32":  # pragma: no cover
    import msvcrt

    def rest_of_burst() -> str:
        """Take whatever came hard on the heels of the line that was just read from a terminal."""
        keys: list[str] = []
        time.sleep(_SECONDS_TO_NOTICE)
        while msvcrt.kbhit():
            while msvcrt.kbhit():
                keys.append(msvcrt.getwch())
            time.sleep(_SECONDS_TO_FINISH)
        return "".join(keys)

    def waiting_bytes(terminal: "Terminal") -> bytes:
        """Read all that has come. Here blessed also turns the console's clicks into reports."""
        keys = []
        while terminal.kbhit(0):
            with suppress(UnicodeDecodeError):
                keys.append(terminal.getch())
        return "".join(keys).encode(sys.stdin.encoding, "ignore")

    def mouse_mode(terminal: "Terminal") -> AbstractContextManager[object]:
        """The console reports clicks only in a mode of its own, which an old blessed lacks."""
        has_mode = "mouse_enabled" in dir(terminal)
        return terminal.mouse_enabled(report_drag=True) if has_mode else nullcontext()

else:
    import termios
    import tty
    from select import select

    def rest_of_burst() -> str:
        """Take whatever came hard on the heels of the line that was just read from a terminal."""
        descriptor, data = sys.stdin.fileno(), b""
        modes = termios.tcgetattr(descriptor)
        try:
            tty.setcbreak(descriptor, termios.TCSANOW)  # Or a last line with no end would not show.
            wait = _SECONDS_TO_NOTICE
            while select([descriptor], [], [], wait)[0] and (more := os.read(descriptor, 2**16)):
                data, wait = data + more, _SECONDS_TO_FINISH
        finally:
            termios.tcsetattr(descriptor, termios.TCSANOW, modes)
        return data.decode(sys.stdin.encoding, "replace")

    def waiting_bytes(terminal: "Terminal") -> bytes:
        if data := os.read(sys.stdin.fileno(), 2**16):
            return data
        raise EOFError

    def mouse_mode(terminal: "Terminal") -> AbstractContextManager[object]:
        return nullcontext()  # An escape sequence is enough.
