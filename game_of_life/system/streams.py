"""Standard input and output: whether a person is there, and what happens when a reader leaves."""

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


def has_person(stream: TextIO) -> bool:
    """Say whether a stream is a terminal, or a window such as IDLE's that claims to be one."""
    if stream is None or stream.closed:
        return False
    return stream.isatty() if _descriptor(stream) is None else is_terminal(stream)


def has_full_font() -> bool:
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
    """A pipe or a file, on which a reader's leaving is a BrokenPipeError on every system."""

    may_go_unread = is_unread = False

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            is_windows_way = sys.platform == "win32" and error.errno == errno.EINVAL
            if not (isinstance(error, BrokenPipeError) or is_windows_way):
                raise
        self.is_unread = True
        if self.may_go_unread:
            return len(data)
        raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE))


class _Messages(io.FileIO):
    """Standard error. A warning that cannot be given is no reason to stop the work."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


@contextmanager
def guarded() -> Iterator[None]:
    """Let no closed stream, unencodable character or last flush end in a traceback."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    with ExitStack() as cleanup:
        cleanup.enter_context(redirect_stdout(_through(_Output, sys.stdout, cleanup)))
        cleanup.enter_context(redirect_stderr(_through(_Messages, sys.stderr, cleanup)))
        yield


def _through(kind: type[io.FileIO], stream: TextIO, cleanup: ExitStack) -> TextIO:
    """Write to a stream's pipe or file in our own way. Any other stream is left as it is."""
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


def carry_on_unread() -> None:
    """From now on, drop the output if its reader leaves: there is other work to be finished."""
    if isinstance(output := _file_under(sys.stdout), _Output):
        output.may_go_unread = True


def is_unread() -> bool:
    return isinstance(output := _file_under(sys.stdout), _Output) and output.is_unread
