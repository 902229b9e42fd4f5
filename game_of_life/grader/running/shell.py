"""Run a command in the copy of a student's work, with limits on its time and its output."""

import os
import subprocess
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import Any, Final, NamedTuple

from game_of_life.grader.running.watch import by_the_clock
from game_of_life.system.processes import started

_NO_WINDOWS_OR_THREADS: Final = {
    "DISPLAY": "",
    "WAYLAND_DISPLAY": "",
    "MPLBACKEND": "Agg",
    "QT_QPA_PLATFORM": "offscreen",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
}
_MAX_OUTPUT: Final = 10 * 10**6


class Output(NamedTuple):
    status: int
    printed: str
    errors: str


@dataclass(frozen=True)
class Shell:
    folder: Path
    scratch: Path  # A folder for our own files.
    cancelled: Event

    def run(self, command: str | list[str], seconds: float, **streams: Any) -> int | None:
        """Return the exit status, or None if we had to stop the command."""
        environment = os.environ | _NO_WINDOWS_OR_THREADS
        environment |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.scratch))
        files = list(streams.values())
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | streams
        deadline = time.monotonic() + by_the_clock(seconds)
        with started(command, seconds, cwd=self.folder, env=environment, **streams) as child:
            while time.monotonic() < deadline:
                if self.cancelled.is_set():
                    raise CancelledError
                with suppress(subprocess.TimeoutExpired):
                    child.process.wait(0.01)
                has_printed_too_much = any(_size(file) > _MAX_OUTPUT for file in files)
                if has_printed_too_much or child.is_out_of_time():
                    break
                if child.process.returncode is not None:
                    return child.process.returncode
        return None

    def talk(self, command: str, text: str, seconds: float) -> Output | None:
        """Give a command some text to read, and return what it printed."""
        given = self.scratch / "in"
        printed = self.scratch / "out"
        errors = self.scratch / "err"
        given.write_text(text, "ascii")
        with given.open("rb") as stdin, printed.open("wb") as stdout, errors.open("wb") as stderr:
            status = self.run(command, seconds, stdin=stdin, stdout=stdout, stderr=stderr)
        if status is None:
            return None
        return Output(status, _text_of(printed), _text_of(errors))


def _size(file: Any) -> int:
    return os.fstat(file.fileno()).st_size


def _text_of(file: Path) -> str:
    return file.read_text("utf-8", "replace")
