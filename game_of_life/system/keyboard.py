"""Keyboard input that `input` does not offer."""

import os
import sys
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from blessed import Terminal

_FIRST_WAIT: Final = 0.01  # Seconds. A paste's next line comes sooner than a person can type.
_LATER_WAIT: Final = 0.1  # A long paste comes in pieces.


def reopen() -> None:
    """Take keys from the terminal itself, after a pipe into standard input has ended."""
    name = "CON" if sys.platform == "win32" else "/dev/tty"
    with suppress(OSError), open(name, "rb") as terminal:
        os.dup2(terminal.fileno(), sys.stdin.fileno())


def enable_line_editing() -> None:
    """Give `input` editing and a history, and let it read a paste as one answer if it can."""
    if sys.platform != "win32":  # Its console does the editing itself.
        with suppress(ImportError):
            import readline

            if "libedit" not in (readline.__doc__ or ""):  # A Mac has libedit, which cannot.
                readline.parse_and_bind("set enable-bracketed-paste on")


if sys.platform == "win32":  # pragma: no cover
    import msvcrt

    def rest_of_paste() -> str:
        """Read any text that arrived immediately after the line that was just read."""
        keys: list[str] = []
        time.sleep(_FIRST_WAIT)
        while msvcrt.kbhit():
            while msvcrt.kbhit():
                keys.append(msvcrt.getwch())
            time.sleep(_LATER_WAIT)
        return "".join(keys)

    def waiting_bytes(terminal: "Terminal") -> bytes:
        """Read all the waiting input. On Windows, blessed also turns clicks into escape codes."""
        keys = []
        while terminal.kbhit(0):
            with suppress(UnicodeDecodeError):
                keys.append(terminal.getch())
        return "".join(keys).encode(sys.stdin.encoding, "ignore")

    def mouse_mode(terminal: "Terminal") -> AbstractContextManager[object]:
        """Put the console in the mode that reports clicks. An old blessed cannot."""
        has_mode = "mouse_enabled" in dir(terminal)
        return terminal.mouse_enabled(report_drag=True) if has_mode else nullcontext()

else:
    import termios
    import tty
    from select import select

    def rest_of_paste() -> str:
        """Read any text that arrived immediately after the line that was just read."""
        descriptor, data = sys.stdin.fileno(), b""
        modes = termios.tcgetattr(descriptor)
        try:
            tty.setcbreak(descriptor, termios.TCSANOW)  # To get a last line that has no line end.
            wait = _FIRST_WAIT
            while select([descriptor], [], [], wait)[0] and (more := os.read(descriptor, 2**16)):
                data, wait = data + more, _LATER_WAIT
        finally:
            termios.tcsetattr(descriptor, termios.TCSANOW, modes)
        return data.decode(sys.stdin.encoding, "replace")

    def waiting_bytes(terminal: "Terminal") -> bytes:
        if data := os.read(sys.stdin.fileno(), 2**16):
            return data
        raise EOFError

    def mouse_mode(terminal: "Terminal") -> AbstractContextManager[object]:
        return nullcontext()  # An escape sequence is enough.
