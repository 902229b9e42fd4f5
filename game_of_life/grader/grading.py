"""Grade a class. We copy each student's work to a scratch folder, and run it there."""

import errno
import os
import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Final

from game_of_life.grader.blame import CannotTellError, result_of, without_class_wide_failures
from game_of_life.grader.gathering.files import (
    NoFileError,
    UnusableError,
    files_in,
    is_disk_full,
    is_document,
)
from game_of_life.grader.gathering.students import Gatherer, Overview, Submission, copy_work
from game_of_life.grader.reporting.paths import without_paths
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running.commands import check_commands
from game_of_life.grader.running.finding import Work
from game_of_life.grader.running.python import check_python
from game_of_life.grader.running.shell import Shell
from game_of_life.system.processes import processors
from game_of_life.system.signals import clean_exit_on_signal

_MAX_AT_ONCE: Final = 8
_MIN_FREE_BYTES: Final = 16_384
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
    return _with_different_names(without_class_wide_failures(results)), gatherer.overview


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


def _with_different_names(results: list[Result]) -> list[Result]:
    """If two rows have the same student and id, add a number to the later one's name."""
    taken = set()
    renamed = []
    for result in results:
        name, number = result.student, 1
        while (name, result.id) in taken:
            number += 1
            name = f"{result.student} ({number})"
        taken.add((name, result.id))
        renamed.append(replace(result, student=name))
    return renamed


def _grade_one(submission: Submission, request: Request, scratch: Path, cancelled: Event) -> Result:
    result = result_of(_grade_a_copy, submission, request, scratch, cancelled)
    file = submission.label
    if submission.is_folder and result.own_file and (submission.root / result.own_file).exists():
        file = os.path.join(submission.label, result.own_file)
    edges = None if request.is_for_stats else request.edges
    return replace(
        result, student=submission.student, id=submission.id, file=file, wanted_edges=edges
    )


def _grade_a_copy(
    submission: Submission, request: Request, scratch: Path, cancelled: Event
) -> Result:
    try:
        with TemporaryDirectory(dir=scratch, ignore_cleanup_errors=True) as name:
            own = Path(name)
            commands = f"{request.build} {request.run}".strip()
            work = Work(*copy_work(submission, own / "work", commands))
            result = result_of(_run_the_copy, work, Shell(work.folder, own, cancelled), request)
            if result.verdict != "pass" and _may_have_filled_the_disk(result, own):
                raise CannotTellError("", advice=_DISK_IS_FULL)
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
    return without_paths(result, request, [work.folder, own])


def _may_have_filled_the_disk(result: Result, folder: Path) -> bool:
    """If the disk is full, compilers and programs can fail in any way at all."""
    was_full = os.strerror(errno.ENOSPC) in str(result)
    return was_full or shutil.disk_usage(folder).free < _MIN_FREE_BYTES


def _run_the_copy(work: Work, shell: Shell, request: Request) -> Result:
    files = work.list_files()
    if request.run:
        has_only_documents = all(is_document(file.name) for file in files_in(work.folder))
        result = result_of(check_commands, work, shell, request)
        if result.checks or not has_only_documents:
            return result
        return _without_a_program(f"We found no program. The work has {files}.", request)
    if work.programs():
        return check_python(work, shell, request)
    return _without_a_program(f"We found no Python program. The work has {files}.", request)


def _without_a_program(summary: str, request: Request) -> Result:
    advice = "" if request.run else "If the assignment was not in Python, use --run."
    if not request.is_stated:
        raise CannotTellError(summary, advice)
    return Result("error", summary, advice, kind_of_failure="no program")
