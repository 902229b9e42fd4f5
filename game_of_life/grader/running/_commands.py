"""Build and run a program in any language, with the teacher's own commands.

Nothing is guessed here. The program reads `ROWS COLS` and a board, and prints the next one.
"""

import glob
import os
import re
import subprocess
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path
from threading import Event
from typing import Any, Final

from game_of_life.grader.judging.judge import CrashError, EndlessError, MisshapenError, judge
from game_of_life.grader.judging.trials import Rows, Size, describe_size, size_of
from game_of_life.grader.results import Request, Result
from game_of_life.system.processes import is_unknown_command, started

_NO_WINDOWS_OR_THREADS: Final = {
    "DISPLAY": "",
    "WAYLAND_DISPLAY": "",
    "MPLBACKEND": "Agg",
    "QT_QPA_PLATFORM": "offscreen",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "OPENBLAS_NUM_THREADS": "1",
}
_SECONDS_TO_BUILD: Final = 120
_MAX_OUTPUT: Final = 10 * 10**6
_MAX_LINES: Final = 10  # Of a compiler's complaints.


@dataclass(frozen=True)
class Shell:
    """Runs commands in one student's copy."""

    folder: Path
    scratch: Path  # For files of our own.
    cancelled: Event

    def run(self, command: str | list[str], seconds: float, **streams: Any) -> int | None:
        """Return the exit status, or None if it ran or printed on and on."""
        environment = os.environ | _NO_WINDOWS_OR_THREADS
        environment |= dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.scratch))
        options = {"stdin": subprocess.DEVNULL, "shell": isinstance(command, str), **streams}
        files = [each for each in streams.values() if hasattr(each, "fileno")]
        deadline = time.monotonic() + seconds
        with started(command, cwd=self.folder, env=environment, **options) as child:
            while time.monotonic() < deadline:
                if self.cancelled.is_set():
                    raise CancelledError
                if any(os.fstat(each.fileno()).st_size > _MAX_OUTPUT for each in files):
                    break
                with suppress(subprocess.TimeoutExpired):
                    return child.wait(0.01)
        return None

    def talk(self, command: str, text: str, seconds: float) -> tuple[int | None, str, str]:
        """Give a command some text. Return its status, its output and its errors."""
        given, output, errors = (self.scratch / name for name in ("in", "out", "err"))
        given.write_text(text, "ascii")
        with given.open("rb") as stdin, output.open("wb") as stdout, errors.open("wb") as stderr:
            status = self.run(command, seconds, stdin=stdin, stdout=stdout, stderr=stderr)
        if status is None:
            return None, "", ""
        return status, output.read_text("utf-8", "replace"), errors.read_text("utf-8", "replace")


class _CannotStartError(Exception):
    """The command itself is at fault, or this computer."""


def judge_commands(shell: Shell, request: Request) -> Result:
    if request.build and (failure := _build(shell, request.build)):
        return failure
    program = _Program(shell, request.run, request.seconds, request.size)
    try:
        # Each board has the time limit to itself, since starting up is not the student's doing.
        result = judge(program, "the program", request, inf)
    except _CannotStartError as error:
        return Result("unchecked", f"We could not start it: {error}. Look at --run.")
    if result.verdict == "wrong" and not program.has_answered:
        summary = "It printed no board of . and X. See that it keeps to the form that --run needs."
        return Result("unchecked", summary, result.name)
    summary = result.summary[0].upper() + result.summary[1:]
    return replace(result, summary=summary, style="a program that reads and prints a board")


def _build(shell: Shell, command: str) -> Result | None:
    status, output, errors = shell.talk(command, "", _SECONDS_TO_BUILD)
    if status == 0:
        return None
    if status is None:
        return Result("unchecked", "The build did not end. Try it by hand.")
    lines = [line[:200] for line in (errors + output).splitlines() if line.strip()][:_MAX_LINES]
    first = next((line for line in lines if "error" in line.lower()), "".join(lines[:1]))
    if is_unknown_command(command, status, str(shell.folder)):
        return Result("unchecked", f"We could not start the build: {first}. Look at --build.")
    wanted = [word for word in command.split() if "*" in word]
    if wanted and not any(glob.glob(word, root_dir=shell.folder) for word in wanted):
        summary = f"It has no {wanted[0]} to build. It may be in another language or folder."
        return Result("unchecked", summary)
    summary = f"The build failed: {first or f'status {status}'}"
    return Result("error", summary, "the build", details=lines)


@dataclass
class _Program:
    shell: Shell
    command: str
    seconds: float
    size: Size | None
    has_edges: bool = True
    has_answered: bool = False

    def answer(self, board: Rows, carry_on: bool = False) -> Rows:
        rows, cols = size_of(board)
        lines = ["".join("X" if alive else "." for alive in row) for row in board]
        text = "\n".join([f"{rows} {cols}", *lines, ""])
        status, output, errors = self.shell.talk(self.command, text, self.seconds)
        if status is None:
            raise EndlessError(
                f"It was still running after {self.seconds:g} seconds, or printed without end, "
                f"on a {describe_size(board)}."
            )
        printed = _boards_in(output, rows, cols)
        if len(printed) > 1 and printed[0] == lines:  # It showed what it had read.
            del printed[0]
        if printed and not (status and printed == [lines]):
            self.has_answered = True
            return [[mark == "X" for mark in line] for line in printed[0]]
        if status == 0:
            raise MisshapenError(f"it did not print {rows} rows of {cols} marks, each . or X")
        complaint = errors.strip().partition("\n")[0][:200]
        if not self.has_answered and is_unknown_command(
            self.command, status, str(self.shell.folder)
        ):
            raise _CannotStartError(complaint)
        ending = f"status {status}" if status > 0 else f"signal {-status}"
        raise CrashError(f"the program ended with {ending}{complaint and f' ({complaint})'}")


def _boards_in(output: str, rows: int, cols: int) -> list[list[str]]:
    """Pick out the boards from among the prompts."""
    output = re.sub(r"\x1b\[[0-9;?]*[A-Za-z]|[ \t]", "", output)
    whole_row = f"[.X]{{{cols}}}\n"
    # A prompt leaves the cursor on its line, so the first row may come straight after one.
    # But the full stop of a sentence is no row.
    after_a_prompt = f"(?<![A-WYZa-z0-9]){whole_row}" if cols == 1 else whole_row
    boards = []
    for run in re.finditer(f"(?m)(?:{after_a_prompt})(?:{whole_row})*", output + "\n"):
        lines = run[0].split()
        starts_a_line = output[run.start() - 1 : run.start()] in ("", "\n")
        if not starts_a_line and len(lines) > 1 and (len(lines) - 1) % rows == 0:
            del lines[0]  # It was the end of a prompt, such as "Working...".
        if len(lines) % rows == 0:
            found = [lines[at : at + rows] for at in range(0, len(lines), rows)]
            boards += [(starts_a_line or rows > 1, board) for board in found]
    # One row at the end of a line of words counts only if there is nothing better.
    return [board for is_sure, board in boards if is_sure] or [board for _, board in boards]
