"""Check many submissions, each in a process of its own, so that none can spoil another."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import game_of_life
from game_of_life.lessons.check.results import Request, Result

# It finds this package wherever we were found, and then forgets the way.
_PROGRAM: Final = (
    "import sys; sys.path.insert(0, sys.argv[1]); import game_of_life; del sys.path[0];"
    "from game_of_life.lessons.check._submission import main; main(*sys.argv[2:])"
)
_NO_WINDOWS_OR_THREADS: Final = {
    "DISPLAY": "",
    "MPLBACKEND": "Agg",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
}
_SECONDS_TO_START: Final = 3


def files_in(folder: str) -> list[str]:
    """List the files in a folder and in the folders within it."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name
            for name in folders
            if not (name.startswith((".", "__")) or Path(parent, name, "pyvenv.cfg").exists())
        ]
        found += [os.path.join(parent, name) for name in names if not name.startswith((".", "__"))]
    return sorted(found)


def is_helper(result: Result, others: list[Result]) -> bool:
    """Recognise a file with nothing to check, which is part of a program in the files beside it."""
    path = Path(result.file)
    beside = [other for other in others if Path(other.file).parent == path.parent]
    return (
        result.nothing_found
        and not all(other.nothing_found for other in beside)
        and any(
            _imports(other, path) or _imports(path, other)
            for other in {Path(each.file) for each in beside} - {path}
        )
    )


def _imports(importer: Path, imported: Path) -> bool:
    statement = (
        rb"(?m)^\s*(from|import([\w\s,]*,)?)\s+" + re.escape(os.fsencode(imported.stem)) + rb"\b"
    )
    try:
        return bool(re.search(statement, importer.read_bytes()))
    except OSError:
        return False


def grade(requests: list[Request], on_result: Callable[[], None]) -> list[Result]:
    """Return a result for each request, in order. As many run at once as there are processors."""
    results: dict[int, Result] = {}
    running: dict[int, _Job] = {}
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        try:
            while len(results) < len(requests):
                index = len(results) + len(running)
                if index < len(requests) and len(running) < min(count or 1, 8):
                    running[index] = _Job(requests[index], Path(folder, str(index)))
                    continue
                time.sleep(0.005)
                for index in [index for index, job in running.items() if job.is_over()]:
                    results[index] = running.pop(index).result()
                    on_result()
        finally:
            for job in running.values():
                job.stop()
    return [results[index] for index in sorted(results)]


class _Job:
    def __init__(self, request: Request, stem: Path) -> None:
        self._request = request
        self._result, self._hang = stem.with_suffix(".json"), stem.with_suffix(".txt")
        self._deadline = time.monotonic() + request.seconds + _SECONDS_TO_START
        home = Path(game_of_life.__file__).parent.parent
        arguments = home, json.dumps(asdict(request)), self._result, self._hang
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-B", "-c", _PROGRAM, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | _NO_WINDOWS_OR_THREADS,
            start_new_session=True,  # Away from the keyboard, and in a group that can be stopped.
        )

    def is_over(self) -> bool:
        return self._process.poll() is not None or time.monotonic() > self._deadline

    def stop(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def result(self) -> Result:
        status, path = self._process.poll(), self._request.file
        self.stop()
        with suppress(OSError, ValueError, TypeError):
            return Result(**json.loads(self._result.read_text()))
        stack = self._hang.read_text(errors="replace") if self._hang.exists() else ""
        if stack or status is None:
            summary = f"It was still running after {self._request.seconds:g} seconds"
            return Result(path, "timeout", f"{summary}{self._place_in(stack)}.")
        ending = f"status {status}" if status >= 0 else f"signal {-status}"
        return Result(path, "error", f"The code ended the whole process, with {ending}.")

    def _place_in(self, stack: str) -> str:
        """Find the student's innermost line. The main thread comes last, innermost call first."""
        folder = os.path.dirname(os.path.abspath(self._request.file))
        main_thread = stack.rpartition("\nThread ")[2]
        for name, line in re.findall(r'File "(.*)", line (\d+)', main_thread):
            if os.sep == "/":  # Letters beyond ASCII are spelt as escapes there.
                name = name.encode().decode("unicode_escape", "replace")
            if os.path.dirname(os.path.abspath(name)) == folder:
                return f", at line {line} of {os.path.basename(name)}"
        return ""
