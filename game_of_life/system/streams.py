"""Standard input and output: whether they are a terminal, and what a closed pipe does."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO


def is_terminal(stream: TextIO) -> bool:
    """Say whether a stream is a real terminal, with a size and with escape sequences."""
    descriptor = _descriptor(stream)
    return descriptor is not None and stream.isatty() and _is_console(descriptor)


def is_interactive_stream(stream: TextIO) -> bool:
    """Say whether a stream is a terminal, or a window such as IDLE's that claims to be one."""
    if stream is None or stream.closed:
        return False
    return stream.isatty() if _descriptor(stream) is None else is_terminal(stream)


def has_braille_font() -> bool:
    """Say whether braille will show. The fonts of Windows' old console have only half blocks."""
    is_newer_terminal = "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    return sys.platform != "win32" or is_newer_terminal or not is_terminal(sys.stdout)


def _descriptor(stream: TextIO) -> int | None:
    try:
        return stream.fileno()
    except (OSError, ValueError, AttributeError):
        return None


def _is_console(descriptor: int) -> bool:
    if sys.platform == "win32":  # pragma: no cover
        import ctypes
        import msvcrt

        # NUL claims to be a terminal too, but only a console has a mode.
        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return os.isatty(descriptor)


class _Output(io.FileIO):
    """A pipe or a file. Writing to a closed pipe is a BrokenPipeError on every system."""

    ignores_closed_pipe = is_pipe_closed = False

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
    """Standard error. If a warning cannot be written, the work continues."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


@contextmanager
def guarded() -> Iterator[None]:
    """Prevent a traceback from a closed stream, an unencodable character or the last flush."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    with ExitStack() as cleanup:
        cleanup.enter_context(redirect_stdout(_rewrapped(_Output, sys.stdout, cleanup)))
        cleanup.enter_context(redirect_stderr(_rewrapped(_ErrorOutput, sys.stderr, cleanup)))
        yield


def _rewrapped(kind: type[io.FileIO], stream: TextIO, cleanup: ExitStack) -> TextIO:
    """Return a stream that writes to the same pipe or file through `kind`, if it has one."""
    is_plain = isinstance(_file_under(stream), io.FileIO) and not is_terminal(stream)
    if not (is_plain and isinstance(stream, io.TextIOWrapper)):
        return stream
    stream.flush()
    # There is always a buffer. Without one, Python ignores a write that a full disk cuts short.
    ours = io.TextIOWrapper(
        io.BufferedWriter(kind(stream.fileno(), "w", closefd=False)),
        stream.encoding,
        "replace",
        line_buffering=stream.line_buffering or stream.write_through,
    )
    cleanup.enter_context(_closing_quietly(ours))
    return ours


@contextmanager
def _closing_quietly(stream: TextIO) -> Iterator[None]:
    try:
        yield
    finally:
        with suppress(OSError):
            stream.close()


def _file_under(stream: TextIO) -> object:
    buffer = getattr(stream, "buffer", None)
    return getattr(buffer, "raw", buffer)


def continue_if_pipe_closes() -> None:
    """From now on, discard the output if its pipe is closed, so that other work can finish."""
    if isinstance(output := _file_under(sys.stdout), _Output):
        output.ignores_closed_pipe = True


def is_pipe_closed() -> bool:
    return isinstance(output := _file_under(sys.stdout), _Output) and output.is_pipe_closed
