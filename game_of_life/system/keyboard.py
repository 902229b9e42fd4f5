"""Ways to read the keyboard that the built-in `input` does not offer."""

import os
import sys
import time
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from blessed import Terminal

# How many seconds to wait for more text. The second line of a paste arrives sooner than a person
# could type it. After that we wait longer, because a long paste arrives in several parts.
_FIRST_WAIT: Final = 0.01
_LATER_WAIT: Final = 0.1


def reopen() -> None:
    """Connect standard input to the keyboard again, after a pattern was piped into it."""
    name = "CON" if sys.platform == "win32" else "/dev/tty"
    with suppress(OSError), open(name, "rb") as terminal:
        os.dup2(terminal.fileno(), sys.stdin.fileno())


def enable_line_editing() -> None:
    """Let a person edit a line and recall earlier lines. Make `input` read a paste as a whole."""
    if sys.platform != "win32":  # The Windows console has its own line editing.
        with suppress(ImportError):
            import readline

            # On a Mac, this module may use libedit, which has no setting for pastes.
            if "libedit" not in str(readline.__doc__):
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
        """Make the console report clicks. Old versions of blessed cannot do this."""
        has_mode = "mouse_enabled" in dir(terminal)
        return terminal.mouse_enabled(report_drag=True) if has_mode else nullcontext()

    def turn_off_flow_control() -> None:
        """Do nothing. The Windows console passes Ctrl-S to a program that reads single keys."""

else:
    import termios
    import tty
    from select import select

    def rest_of_paste() -> str:
        """Read any text that arrived immediately after the line that was just read."""
        descriptor = sys.stdin.fileno()
        data = b""
        modes = termios.tcgetattr(descriptor)
        try:
            # In this mode we can read the last line even if it does not end with a newline.
            tty.setcbreak(descriptor, termios.TCSANOW)
            wait = _FIRST_WAIT
            while select([descriptor], [], [], wait)[0] and (more := os.read(descriptor, 2**16)):
                data += more
                wait = _LATER_WAIT
        finally:
            termios.tcsetattr(descriptor, termios.TCSANOW, modes)
        return data.decode(sys.stdin.encoding, "replace")

    def waiting_bytes(terminal: "Terminal") -> bytes:
        """Read all the waiting input. Raise EOFError if the terminal has closed."""
        data = os.read(sys.stdin.fileno(), 2**16)
        if not data:
            raise EOFError
        return data

    def mouse_mode(terminal: "Terminal") -> AbstractContextManager[object]:
        """Do nothing. On these systems, the caller's escape sequence turns on the mouse."""
        return nullcontext()

    def turn_off_flow_control() -> None:
        """Make Ctrl-S an ordinary key. Normally it freezes the output until Ctrl-Q is pressed.

        Call this inside blessed's `cbreak`, which restores all the old modes when it ends.
        """
        modes = termios.tcgetattr(sys.stdin)
        modes[tty.IFLAG] &= ~termios.IXON
        termios.tcsetattr(sys.stdin, termios.TCSANOW, modes)
