"""Grade a class. We copy each student's work to a scratch folder, and run it there."""

import errno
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
from game_of_life.grader.blame import (
    CannotTellError,
    Cause,
    Doubt,
    check_blame,
    result_of,
    without_class_wide_failures,
)
from game_of_life.grader.gathering.files import (
    NoFileError,
    UnusableError,
    files_in,
    is_disk_full,
    is_document,
    is_python,
    text_of,
)
from game_of_life.grader.gathering.students import Gatherer, Overview, Submission, copy_work
from game_of_life.grader.paths import without_paths
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.shell import Shell
from game_of_life.grader.stated.commands import judge_commands
from game_of_life.grader.stated.missing import list_files
from game_of_life.grader.stated.stats import STATS_STYLE
from game_of_life.system.processes import processors
from game_of_life.system.signals import clean_exit_on_signal

# Each student's process runs this. It imports our package, and then removes its folder from
# sys.path, so that the student's code cannot import anything else from there.
_PROGRAM: Final = (
    "import sys; sys.path.insert(0, sys.argv[1]); import game_of_life; del sys.path[0];"
    "from game_of_life.grader.child import main; main(*sys.argv[2:])"
)
_MAX_AT_ONCE: Final = 8
_SECONDS_TO_START: Final = 10
_MIN_FREE_BYTES: Final = 16_384
_KILLED: Final = -9  # The exit status if the system ends a process, often for lack of memory.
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
    return without_class_wide_failures(results), gatherer.overview


def _grade_all(jobs: list[Job], scratch: Path, count_one: Callable[[], None]) -> list[Result]:
    cancelled = Event()
    pool = ThreadPoolExecutor(min(processors(), _MAX_AT_ONCE))
    try:
        futures = [pool.submit(_grade_one, *job, scratch, cancelled) for job in jobs]
        results = []
        for future in futures:
            while not wait([future], timeout=0.1).done:  # Windows sees Ctrl-C only between waits.
                pass
            results.append(future.result())
            count_one()
        return results
    finally:
        cancelled.set()
        pool.shutdown(cancel_futures=True)


def _grade_one(submission: Submission, request: Request, scratch: Path, cancelled: Event) -> Result:
    result = result_of(_grade_a_copy, submission, request, scratch, cancelled)
    file = submission.label
    if submission.is_folder and result.own_file and (submission.root / result.own_file).exists():
        file = os.path.join(submission.label, result.own_file)
    is_stats = request.name == "Stats" or result.style == STATS_STYLE
    wanted_edges = None if is_stats else request.edges
    return replace(result, file=file, student=submission.student, wanted_edges=wanted_edges)


def _grade_a_copy(
    submission: Submission, request: Request, scratch: Path, cancelled: Event
) -> Result:
    try:
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as name:
            own = Path(name)
            commands = f"{request.build} {request.run}".strip()
            folder, entry = copy_work(submission, own / "work", commands)
            result = result_of(_run_the_copy, Shell(folder, own, cancelled), entry, request)
            check_blame(result, _doubts_about_the_disk(result, own))
    except NoFileError as error:
        return _without_a_program(str(error), request)
    except UnusableError as error:  # This message is for the teacher, and has their paths in it.
        raise CannotTellError("", advice=str(error)) from None
    except OSError as error:
        if is_disk_full(error):
            raise CannotTellError("", advice=_DISK_IS_FULL) from None
        raise CannotTellError(
            f"We could not copy or start it: {error.strerror or error}."
        ) from None

    if result.own_file:  # We may have run it in a folder that is inside the student's folder.
        inner = folder.relative_to(own / "work").parts[1:]
        result = replace(result, own_file=os.path.join(*inner, result.own_file))
    return without_paths(result, request, [folder, own])


def _doubts_about_the_disk(result: Result, folder: Path) -> list[Doubt]:
    """If the disk is full, compilers and programs can fail in any way at all."""
    was_full = os.strerror(errno.ENOSPC) in str(result)
    is_full = shutil.disk_usage(folder).free < _MIN_FREE_BYTES
    return [Doubt(Cause.FULL_DISK)] if was_full or is_full else []


def _without_a_program(summary: str, request: Request) -> Result:
    if not request.is_stated:
        advice = "If the assignment was not in Python, see --run in the manual."
        raise CannotTellError(summary, advice)
    return Result("error", summary, shared_failures=["no program"])


def _run_the_copy(shell: Shell, entry: str, request: Request) -> Result:
    files = entry or list_files(shell.folder)
    if request.run:
        has_only_documents = all(is_document(file.name) for file in files_in(shell.folder))
        result = result_of(judge_commands, shell, request)
        if result.checks or not has_only_documents:
            return result
        return _without_a_program(f"We found no program. The work has only {files}.", request)
    if _has_python(shell.folder, entry):
        return _run_python(shell, entry, request)
    return _without_a_program(f"We found no Python program. The work has only {files}.", request)


def _has_python(folder: Path, entry: str) -> bool:
    if not entry:
        return any(map(is_python, files_in(folder)))
    file = folder / entry
    if not file.is_file():
        raise CannotTellError("It is not a file that we can read.", "Ask for it again.")
    # Python that was saved with another ending, such as .txt, is still Python.
    return is_python(file) or bool(re.search(r"(?m)^\s*def \w+\(.*:", text_of(file)))


def _run_python(shell: Shell, entry: str, request: Request) -> Result:
    if request.adapter:  # Put it outside the student's folder, so that it replaces no file there.
        adapter = shutil.copy(request.adapter, mkdtemp(dir=shell.scratch))
        request = replace(request, adapter=adapter)

    home = Path(game_of_life.__file__).resolve().parent.parent
    result_path = shell.scratch / "result.json"
    words = [sys.executable, "-P", "-c", _PROGRAM, str(home)]
    words += [json.dumps(asdict(request)), entry, str(result_path)]
    # The process keeps its own time limits. This longer limit is in case it cannot do that.
    status = shell.run(words, 4 * request.seconds + _SECONDS_TO_START)
    if status == _KILLED:
        raise CannotTellError("The system ended its process, perhaps for lack of memory.")
    try:
        record = json.loads(result_path.read_text("utf-8"))
        return Result(**record["if stuck" if status is None else "if ended"])
    except (OSError, ValueError, LookupError, TypeError):
        raise CannotTellError("Its process ended before we could try it.") from None
