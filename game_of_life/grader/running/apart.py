"""Run each submission alone, in a scratch copy, so that none can spoil another."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from threading import Event
from typing import Final

import game_of_life
from game_of_life.grader.files import (
    UnusableError,
    copy,
    files_in,
    is_python,
    is_zip,
    text_of,
    unpack,
)
from game_of_life.grader.gather import Gatherer, Submission
from game_of_life.grader.results import Request, Result
from game_of_life.grader.running._commands import Shell, judge_commands
from game_of_life.system.processes import processors
from game_of_life.system.signals import ending_tidily

# It finds this package wherever we were found, and then forgets the way.
_PROGRAM: Final = (
    "import sys; sys.path.insert(0, sys.argv[1]); import game_of_life; del sys.path[0];"
    "from game_of_life.grader.running.child import main; main(*sys.argv[2:])"
)
_MAX_AT_ONCE: Final = 8
_MAX_ZIPS_WITHIN: Final = 3
_SECONDS_TO_START: Final = 10


def grade(
    targets: list[tuple[str, Request]], watch: Callable[[int], Callable[[], None]]
) -> tuple[list[Result], list[str]]:
    """Return a result for each student, and a line for each path that is nobody's.

    `watch` is told how many students there are. What it returns is called as each is done.
    """
    with ending_tidily(), TemporaryDirectory(prefix="life-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        gatherer, jobs, left_out = Gatherer(scratch), [], []
        for target, request in targets:
            found = gatherer.gather(target)
            jobs += [(submission, request) for submission in found.submissions]
            left_out += found.left_out

        count_one, cancelled = watch(len(jobs)), Event()
        pool = ThreadPoolExecutor(min(processors(), _MAX_AT_ONCE))
        try:
            futures = [pool.submit(_grade_one, *job, scratch, cancelled) for job in jobs]
            for future in futures:
                while not wait([future], timeout=0.1).done:  # Windows hears Ctrl-C only between.
                    pass
                count_one()
            return [future.result() for future in futures], left_out
        finally:
            cancelled.set()
            pool.shutdown(cancel_futures=True)


def _grade_one(submission: Submission, request: Request, scratch: Path, cancelled: Event) -> Result:
    if submission.problem:
        return Result("unchecked", submission.problem, file=submission.label)
    own = Path(mkdtemp(dir=scratch))
    try:
        shell = Shell(_copied(submission, own / "work"), own, cancelled)
        if request.run:
            result = judge_commands(shell, request)
        else:
            result = _judge_python(shell, submission, request)
    except UnusableError as error:
        result = Result("unchecked", str(error))
    except OSError as error:
        result = Result("unchecked", f"We could not copy or start it: {error.strerror or error}.")
    finally:
        shutil.rmtree(own, ignore_errors=True)
    if submission.is_folder and result.file and (submission.root / result.file).exists():
        return replace(result, file=os.path.join(submission.label, result.file))
    return replace(result, file=submission.label)


def _copied(submission: Submission, parent: Path) -> Path:
    """Copy a student's files, and return the folder to run them in."""
    folder = parent / (submission.root.name.replace(".", "_") or "root")  # It may be a package.
    copy(submission.paths, submission.root, folder)
    files = list(files_in(folder))
    if len(files) == 1 and is_zip(files[0]):
        return unpack(files[0], parent / "unpacked")
    if not submission.entry and not any(map(is_python, files)):
        for archive in list(filter(is_zip, files))[:_MAX_ZIPS_WITHIN]:
            unpack(archive, archive.parent)
    return folder


def _judge_python(shell: Shell, submission: Submission, request: Request) -> Result:
    entry = ""
    if submission.entry:
        entry = re.sub("^[-@]", "_", str(submission.entry.relative_to(submission.root)))
    files = [shell.folder / entry] if entry else list(files_in(shell.folder))
    if entry and not files[0].is_file():
        return Result("unchecked", "It is no file that we can read. Ask for it again.")
    is_misnamed = entry and re.search(r"(?m)^\s*def \w+\(.*:", text_of(files[0]))
    if not (is_misnamed or any(map(is_python, files))):
        kinds = ", ".join(sorted({file.suffix or file.name for file in files})[:5]) or "nothing"
        advice = "For another language, give --build and --run; otherwise ask for a .py file."
        return Result("unchecked", f"It is not Python: we found {kinds}. {advice}")

    home = Path(game_of_life.__file__).resolve().parent.parent
    answer = shell.scratch / "result.json"
    words = [sys.executable, "-P", "-c", _PROGRAM, str(home)]
    words += [json.dumps(asdict(request)), entry, str(answer)]
    # Loading, searching and judging each keep to the limit. This is in case they cannot.
    seconds = 4 * request.seconds + _SECONDS_TO_START
    status = shell.run(words, seconds, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        record = json.loads(answer.read_text("utf-8"))
        return Result(**record["if stuck" if status is None else "if ended"])
    except (OSError, ValueError, LookupError, TypeError):
        return Result("unchecked", "Its process ended before we could try it. Run it by hand.")
