"""Child processes: starting one, limiting it, and ending it."""

import _thread
import os
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Final

_MAX_BYTES: Final = 2 * 2**30

if sys.platform == "win32":  # pragma: no cover
    import ctypes

    _SET_QUOTA_AND_TERMINATE: Final = 0x0101
    _NO_ERROR_BOXES: Final = 0x8003

    @contextmanager
    def started(command: str | list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start a child away from the keyboard. Afterwards end it, and all that it started."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.SetErrorMode(_NO_ERROR_BOXES)  # Children inherit it, so a crash opens no window.
        job = kernel.CreateJobObjectW(None, None)
        child = subprocess.Popen(command, creationflags=subprocess.CREATE_NO_WINDOW, **options)
        handle = kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, child.pid)
        kernel.AssignProcessToJobObject(job, handle)
        try:
            yield child
        finally:
            kernel.TerminateJobObject(job, 1)
            child.kill()
            child.wait()
            kernel.CloseHandle(handle)
            kernel.CloseHandle(job)

    def is_unknown_command(command: str, status: int, folder: str) -> bool:
        """cmd.exe has no status of its own for this, so look for the program."""
        program = command.split('"')[1] if command.startswith('"') else command.split()[0]
        if os.path.dirname(program):
            program = os.path.join(folder, program)
        places = os.pathsep.join([folder, os.environ.get("PATH", "")])
        return not (shutil.which(program, path=places) or shutil.which(f"{program}.exe"))

    def cap_memory() -> None:
        """There is no cap here."""

    def interrupt_main_thread() -> None:
        _thread.interrupt_main()

else:
    import resource

    @contextmanager
    def started(command: str | list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start a child away from the keyboard. Afterwards end it, and all that it started."""
        child = subprocess.Popen(command, start_new_session=True, **options)
        try:
            yield child
        finally:
            with suppress(OSError):
                os.killpg(child.pid, signal.SIGKILL)
            child.wait()

    def is_unknown_command(command: str, status: int, folder: str) -> bool:
        return status in (126, 127)  # The shell's own.

    def cap_memory() -> None:
        with suppress(ValueError, OSError):  # macOS refuses.
            resource.setrlimit(resource.RLIMIT_AS, (_MAX_BYTES, _MAX_BYTES))

    def interrupt_main_thread() -> None:
        # A real signal also wakes a thread that is waiting.
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)


def processors() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
