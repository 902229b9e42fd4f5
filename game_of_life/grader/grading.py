"""Grade a class. Each student gets a scratch copy and processes of their own."""

import json
import os
import re
import shutil
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event
from typing import Final

import game_of_life
from game_of_life.grader.choosing import is_stated
from game_of_life.grader.gathering.files import (
    NoFileError,
    UnusableError,
    files_in,
    is_disk_full,
    is_python,
    text_of,
)
from game_of_life.grader.gathering.students import Gatherer, Overview, Submission, copy_work
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.shell import Shell
from game_of_life.grader.stated.commands import judge_commands
from game_of_life.grader.stated.suspects import without_the_teachers_faults
from game_of_life.system.processes import processors
from game_of_life.system.signals import clean_exit_on_signal

# It finds this package wherever we were found, and then leaves no trace of that in the path.
_PROGRAM: Final = (
    "import sys; sys.path.insert(0, sys.argv[1]); import game_of_life; del sys.path[0];"
    "from game_of_life.grader.child import main; main(*sys.argv[2:])"
)
_MAX_AT_ONCE: Final = 8
_SECONDS_TO_START: Final = 10
_MIN_FREE_BYTES: Final = 16_384
_KILLED: Final = -9  # The system does that when it runs short of memory.
_DISK_IS_FULL: Final = "The scratch disk is full. Free some space, or set TMPDIR to another folder."

Job = tuple[Submission, Request]


def grade(
    targets: list[tuple[str, Request]],
    teachers_own: list[str],
    layout: str,
    on_start: Callable[[int], Callable[[], None]],
) -> tuple[list[Result], Overview]:
    """Return a result for each student, and an overview of how the students were found.

    `teachers_own` and `layout` are for the Gatherer. `on_start` is told how many students there
    are. What it returns is called as each is done.
    """
    try:
        scratch_folder = TemporaryDirectory(prefix="life-", ignore_cleanup_errors=True)
        with clean_exit_on_signal(), scratch_folder as name:
            scratch = Path(name).resolve()
            gatherer = Gatherer(scratch, teachers_own, layout)
            jobs = [(each, request) for path, request in targets for each in gatherer.gather(path)]
            results = _grade_all(jobs, scratch, on_start(len(jobs)))
    except OSError as error:
        if is_disk_full(error):
            raise ValueError(_DISK_IS_FULL) from None
        raise
    return without_the_teachers_faults(results), gatherer.overview


def _grade_all(jobs: list[Job], scratch: Path, count_one: Callable[[], None]) -> list[Result]:
    cancelled = Event()
    pool = ThreadPoolExecutor(min(processors(), _MAX_AT_ONCE))
    try:
        futures = [pool.submit(_grade_one, *job, scratch, cancelled) for job in jobs]
        results = []
        for future in futures:
            while not wait([future], timeout=0.1).done:  # Windows hears Ctrl-C only between.
                pass
            results.append(future.result())
            count_one()
        return results
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)


def _grade_one(submission: Submission, request: Request, scratch: Path, cancelled: Event) -> Result:
    try:
        result = _grade_a_copy(submission, request, scratch, cancelled)
    except NoFileError as error:
        result = Result("error" if is_stated(request) or request.run else "unchecked", str(error))
    except UnusableError as error:
        result = Result("unchecked", str(error))
    except OSError as error:
        summary = f"We could not copy or start it: {error.strerror or error}."
        result = Result("unchecked", _DISK_IS_FULL if is_disk_full(error) else summary)

    file = submission.label
    if submission.is_folder and result.file and (submission.root / result.file).exists():
        file = os.path.join(submission.label, result.file)
    return replace(result, file=file, student=submission.student)


def _grade_a_copy(
    submission: Submission, request: Request, scratch: Path, cancelled: Event
) -> Result:
    own = Path(mkdtemp(dir=scratch))
    try:
        commands = f"{request.build} {request.run}".strip()
        folder, entry = copy_work(submission, own / "work", commands)
        shell = Shell(folder, own, cancelled)
        result = (
            judge_commands(shell, request) if request.run else _run_python(shell, entry, request)
        )
        # A full disk makes compilers and programs fail in any way at all.
        is_full = "No space left on device" in str(result)
        if result.verdict != "pass" and (is_full or shutil.disk_usage(own).free < _MIN_FREE_BYTES):
            return Result("unchecked", _DISK_IS_FULL)
        if result.file:  # The copy may be run in a folder within the student's own.
            inner = folder.relative_to(own / "work").parts[1:]
            result = replace(result, file=os.path.join(*inner, result.file))
        return _without_paths(result, [folder, own])
    finally:
        shutil.rmtree(own, ignore_errors=True)


def _run_python(shell: Shell, entry: str, request: Request) -> Result:
    if failure := _lacks_python(shell.folder, entry, request):
        return failure
    if request.adapter:  # It lies outside the student's folder, so nothing of theirs replaces it.
        adapter = shutil.copy(request.adapter, mkdtemp(dir=shell.scratch))
        request = replace(request, adapter=adapter)

    home = Path(game_of_life.__file__).resolve().parent.parent
    result_path = shell.scratch / "result.json"
    words = [sys.executable, "-P", "-c", _PROGRAM, str(home)]
    words += [json.dumps(asdict(request)), entry, str(result_path)]
    # Loading, searching and judging each keep to their limit. This is in case they cannot.
    status = shell.run(words, 4 * request.seconds + _SECONDS_TO_START)
    if status == _KILLED:
        return Result("unchecked", "The system ended its process, perhaps for lack of memory.")
    try:
        record = json.loads(result_path.read_text("utf-8"))
        return Result(**record["if stuck" if status is None else "if ended"])
    except (OSError, ValueError, LookupError, TypeError):
        return Result("unchecked", "Its process ended before we could try it. Run it by hand.")


def _lacks_python(folder: Path, entry: str, request: Request) -> Result | None:
    files = [folder / entry] if entry else list(files_in(folder))
    if entry and not files[0].is_file():
        return Result("unchecked", "It is no file that we can read. Ask for it again.")
    is_misnamed = entry and re.search(r"(?m)^\s*def \w+\(.*:", text_of(files[0]))
    if is_misnamed or any(map(is_python, files)):
        return None
    kinds = ", ".join(sorted({file.suffix or file.name for file in files})[:5]) or "nothing"
    summary = f"It is not Python: we found {kinds}."
    if is_stated(request):
        return Result("error", summary, suspect_errors=["no Python file"])
    advice = "If the assignment was in another language, see --run in the manual."
    return Result("unchecked", f"{summary} {advice}")


def _without_paths(result: Result, folders: list[Path]) -> Result:
    """Take our scratch folders out of what a compiler or a program has said."""

    def cleaned(text: str) -> str:
        for folder in folders:  # Programs on Windows use either kind of slash.
            text = text.replace(f"{folder}/", "").replace(f"{folder}\\", "")
        return text

    return replace(
        result,
        summary=cleaned(result.summary),
        details=list(map(cleaned, result.details)),
        warnings=list(map(cleaned, result.warnings)),
        suspect_errors=list(map(cleaned, result.suspect_errors)),
    )
