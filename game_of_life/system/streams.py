"""Standard input and output: what kind of terminal they are, and what a closed pipe does."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from functools import cache
from typing import Any, TextIO


def is_terminal(stream: TextIO) -> bool:
    """Return True for a real terminal, which has a size and understands escape sequences."""
    descriptor = _descriptor(stream)
    return descriptor is not None and stream.isatty() and _is_console(descriptor)


def is_interactive_stream(stream: TextIO) -> bool:
    """Return True for a terminal, and also for a window such as IDLE's that says it is one."""
    if stream is None or stream.closed:
        return False
    if _descriptor(stream) is None:
        return stream.isatty()
    return is_terminal(stream)


def has_braille_font() -> bool:
    """Return False for Linux's text console and Windows' old console, whose fonts lack braille."""
    if sys.platform == "win32":
        is_old_console = os.environ.keys().isdisjoint(["WT_SESSION", "TERM_PROGRAM"])
    else:
        is_old_console = os.environ.get("TERM", "").startswith("linux")
    return not (is_old_console and is_terminal(sys.stdout))


@cache
def is_monochrome() -> bool:
    """Return True if terminfo, the system's list of terminals, says that this one has no colours.

    We do not ask how many colours it has. Many terminals show 256, but are listed with only 8.
    """
    with suppress(ImportError):  # Windows has no curses module, but its terminals have colours.
        import curses

        with suppress(curses.error):  # A terminal that is not listed is new, so it has colours too.
            curses.setupterm(fd=1)
            return curses.tigetnum("colors") < 1
    return False


def _descriptor(stream: TextIO) -> int | None:
    try:
        return stream.fileno()
    except (OSError, ValueError, AttributeError):
        return None


def _is_console(descriptor: int) -> bool:
    if sys.platform == "win32":  # pragma: no cover
        import ctypes
        import msvcrt

        # On Windows, isatty() is also True for NUL. Only a real console has a mode.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor))
        mode = ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return os.isatty(descriptor)


class _Output(io.FileIO):
    """A pipe or a file. Writing to a closed pipe raises BrokenPipeError on every system."""

    ignores_closed_pipe = False
    is_pipe_closed = False

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
            if not (isinstance(error, BrokenPipeError) or is_closed_on_windows):
                raise
        self.is_pipe_closed = True
        if self.ignores_closed_pipe:
            return len(data)
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


class _ErrorOutput(io.FileIO):
    """Standard error. If a warning cannot be written, the program continues without it."""

    def write(self, data: Any, /) -> int:
        with suppress(OSError):
            return super().write(data)
        return len(data)


@contextmanager
def guarded() -> Iterator[None]:
    """Make the standard streams safe to use inside the `with` block.

    There will be no traceback if a stream is closed, if it cannot encode a character, or if the
    last write fails as Python exits.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    with (
        _reopened(sys.stdout, _Output) as output,
        _reopened(sys.stderr, _ErrorOutput) as error_output,
        redirect_stdout(output),
        redirect_stderr(error_output),
    ):
        yield


@contextmanager
def _reopened(stream: TextIO, file_class: type[io.FileIO]) -> Iterator[TextIO]:
    """Open a stream's pipe or file again with `file_class`. Leave other streams as they are."""
    is_pipe_or_file = isinstance(_raw_file(stream), io.FileIO) and not is_terminal(stream)
    if not (is_pipe_or_file and isinstance(stream, io.TextIOWrapper)):
        yield stream
        return
    stream.flush()
    # Always use a buffer. Without one, Python does not notice if a full disk cuts a write short.
    reopened = io.TextIOWrapper(
        io.BufferedWriter(file_class(stream.fileno(), "w", closefd=False)),
        stream.encoding,
        "replace",
        line_buffering=stream.line_buffering or stream.write_through,
    )
    try:
        yield reopened
    finally:
        with suppress(OSError):
            reopened.close()


def _raw_file(stream: TextIO) -> object:
    buffer = getattr(stream, "buffer", None)
    return getattr(buffer, "raw", buffer)


def continue_if_pipe_closes() -> None:
    """From now on, discard the output if its pipe is closed, so that other work can finish."""
    output = _raw_file(sys.stdout)
    if isinstance(output, _Output):
        output.ignores_closed_pipe = True


def is_pipe_closed() -> bool:
    return getattr(_raw_file(sys.stdout), "is_pipe_closed", False)


def is_closed_output(error: Exception) -> bool:
    """Return True if the error means that a program such as `head` stopped reading our output."""
    return isinstance(error, BrokenPipeError) and not error.filename
