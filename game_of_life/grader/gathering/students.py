"""Turn a teacher's paths into one Submission for each student."""

import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from game_of_life.grader.gathering import _classes, _copying, _downloads, files
from game_of_life.grader.gathering._loose import LooseFiles, names_taken
from game_of_life.grader.gathering._zips import unpack_class
from game_of_life.grader.gathering.files import UnusableError, contents, is_zip

_MAX_ZIPS_WITHIN: Final = 3


@dataclass(frozen=True)
class Submission:
    label: str  # The teacher's own path to it.
    student: str  # The name from the download, or else the file's or folder's own.
    root: Path  # The folder that the work lies in.
    paths: dict[str, Path] = field(default_factory=dict)  # What to copy, by its name in the copy.
    entry: str = ""  # The file to check, or "" for all.
    is_folder: bool = False  # If so, its row can name the very file within it.
    is_from_download: bool = False  # If so, it is surely one student's.
    problem: str = ""  # Why it cannot be checked, if that is known already.


@dataclass
class Gathered:
    submissions: list[Submission] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # Each path that gets no row, and why.


@dataclass
class Overview:
    """What the teacher is told below the table."""

    layouts: dict[str, str] = field(default_factory=dict)  # The layout of each class folder.
    left_out: list[str] = field(default_factory=list)  # Each path that gets no row, and why.

    def lines(self) -> list[str]:
        return [f"No row: {line}" for line in self.left_out]


class Gatherer:
    """Gathers from one target after another. Zips are unpacked under `scratch`."""

    def __init__(self, scratch: Path, teachers_own: Collection[str] = (), layout: str = "") -> None:
        self.overview = Overview()
        self._scratch = scratch
        self._teachers_own = {Path(os.path.abspath(path)) for path in teachers_own}
        self._neighbours: dict[Path, LooseFiles] = {}
        self._problems: dict[Path, str] = {}  # What failed to unpack, and the folders that hold it.

    def gather(self, target: str) -> list[Submission]:
        found = self._gather(target)
        self.overview.left_out += found.left_out
        return found.submissions

    def _gather(self, target: str) -> Gathered:
        path = Path(os.path.abspath(target))
        try:
            path.stat()
            if path.is_dir():
                return self._class_in(path, target)
            if is_zip(path):
                return self._class_in_zip(path, target)
            return Gathered([self._one_file(path, target)])
        except (OSError, UnusableError) as error:
            return Gathered([_failed(path, target, error)])

    def _one_file(self, path: Path, label: str) -> Submission:
        # A module of a package needs the whole package.
        package, code = path.parent, files.text_of(path)
        while (package.parent / "__init__.py").exists():
            package = package.parent
        if re.search(r"(?m)^\s*from\s+\.", code) or (
            (package / "__init__.py").exists() and names_taken(code, package.name)
        ):
            entry = str(path.relative_to(package))
            return Submission(label, path.stem, package, {".": package}, entry)
        if path.parent not in self._neighbours:
            self._neighbours[path.parent] = LooseFiles(contents(path.parent))
        submission = _loose_file(path, label, self._neighbours[path.parent])
        named = _downloads.students_in([path])
        return replace(submission, student=named[0].name) if named else submission

    def _class_in_zip(self, archive: Path, label: str) -> Gathered:
        top = Path(mkdtemp(dir=self._scratch), archive.stem.strip(". "))
        top.mkdir(exist_ok=True)
        for path, problem in unpack_class(archive, top).items():
            for part in (path, *path.parents):
                if part.is_relative_to(top):
                    self._problems[part] = problem
        within = contents(top)
        is_wrapped = len(within) == 1 and within[0].is_dir() and contents(within[0])
        if is_wrapped and not _downloads.students_in(within):
            top = within[0]
        found = self._class_in(top, label, is_unpacked=True)

        for index, each in enumerate(found.submissions):
            for path in each.paths.values():
                if path in self._problems:
                    found.submissions[index] = replace(each, problem=self._problems[path])
        if len(found.submissions) == 1:
            only = found.submissions[0]
            student = only.student if only.is_from_download else archive.stem
            found.submissions = [replace(only, label=label, student=student, is_folder=False)]
        return found

    def _class_in(self, folder: Path, label: str, is_unpacked: bool = False) -> Gathered:
        paths = [path for path in contents(folder) if path not in self._teachers_own]
        named = _named_students(paths)
        claimed = {path for student in named for path in student.paths}
        loose = LooseFiles([path for path in paths if path not in claimed])
        extras = _downloads.extras_in(paths)

        found, others = Gathered(), []
        for path in loose.paths:
            reason = f"part of {extras[path]}" if path in extras else loose.why_no_student(path)
            if reason:
                found.left_out.append(f"{os.path.join(label, path.name)} ({reason})")
            else:
                others.append(path)
        if not named and _is_one_project(folder, others):
            return Gathered([_loose_folder(folder, label)])
        if not named and len(others) == 1 and self._is_wrapper(others[0], is_unpacked):
            inner, name = others[0], os.path.join(label, others[0].name)
            if is_zip(inner):
                within = self._gather(name)
            else:
                within = self._class_in(inner, name, is_unpacked)
            return Gathered(within.submissions, found.left_out + within.left_out)

        for student in named:
            found.submissions.append(_from_download(student, label, loose))
            for path in student.earlier:
                found.left_out.append(f"{os.path.join(label, path.name)} (an earlier attempt)")
        for path in others:
            name = os.path.join(label, path.name)
            if path.is_dir():
                found.submissions.append(_loose_folder(path, name))
            else:
                found.submissions.append(_loose_file(path, name, loose))
        if not found.submissions:
            problem = f"{label} holds no student's work."
            found.submissions.append(Submission(label, folder.name, folder, problem=problem))
        return found

    def _is_wrapper(self, path: Path, is_unpacked: bool) -> bool:
        if not path.is_dir():
            return is_zip(path) and not is_unpacked
        holds_a_failure = path in self._problems and bool(contents(path))
        return holds_a_failure or _classes.wraps_a_class(path)


def copy_work(submission: Submission, parent: Path, commands: str = "") -> tuple[Path, str]:
    """Copy a student's files. Return the folder to run them in, and the one to check, if any.

    `commands` are the teacher's --build and --run, which say what that folder must hold.
    """
    if submission.problem == _downloads.NO_FILE:
        raise files.NoFileError(submission.problem)
    if submission.problem:
        raise UnusableError(submission.problem)
    top = parent / (submission.root.name.replace(".", "_") or "root")  # It may be a package.
    _copying.copy(submission.paths, top)
    _copying.refuse_other_archives(top)
    if submission.entry:
        return top, _copying.safe_name(submission.entry)
    zips = 0
    while zips < _MAX_ZIPS_WITHIN and _copying.unpack_next_zip(top):
        zips += 1
        if not submission.is_from_download and _classes.class_within(top):
            raise UnusableError(_looks_like_a_class(submission.label, submission.root))
    if commands:
        return _copying.folder_for(commands, top), ""
    # Modules are found in any folder, but a program opens its data in the current one.
    inner = _copying.without_wrappers(top)
    data = [path for path in contents(inner) if not files.is_document(path.name)]
    has_data = any(map(files.is_data, data))
    return (inner if zips or has_data else top), ""


def _named_students(paths: list[Path]) -> list[_downloads.Student]:
    students = _downloads.students_in(paths)
    # hw_1_2_ann.py and hw_1_2_bob.py only look like the files of a student called hw.
    if len({student.name for student in students}) == 1:
        for student in students:
            if _classes.are_by_several_people({path: name for name, path in student.work.items()}):
                return []
    return students


def _is_one_project(folder: Path, work: list[Path]) -> bool:
    if (folder / "__main__.py").exists() or _is_nbgrader_assignment(folder):
        return True
    return folder / "src" in work and not any(_classes.owner_of(path.name) for path in work)


def _is_nbgrader_assignment(folder: Path) -> bool:
    """Recognise submitted/STUDENT/ASSIGNMENT."""
    return folder.parent.parent.name == "submitted" and (folder / "timestamp.txt").exists()


def _from_download(student: _downloads.Student, label: str, loose: LooseFiles) -> Submission:
    paths, entry = dict(student.work), ""
    programs = [path for path in paths.values() if files.is_program(path.name)]
    first = (programs or student.paths)[0]
    if len(paths) == 1 and first.is_file() and not is_zip(first):
        entry = next(iter(paths))
    for program in programs:  # The teacher may have put a header or a module beside the download.
        for path in loose.needs(program)[1:]:
            paths.setdefault(path.name, path)
    return Submission(
        label=os.path.join(label, first.name),
        student=student.name,
        root=paths.get(".", first.parent),
        paths=paths,
        entry=entry,
        is_folder=paths.get(".") == first,
        is_from_download=True,
        problem=student.problem,
    )


def _loose_file(file: Path, label: str, loose: LooseFiles) -> Submission:
    if is_zip(file):
        return Submission(label, file.stem, file.parent, {file.name: file})
    paths = {path.name: path for path in loose.needs(file)}
    return Submission(label, file.stem, file.parent, paths, file.name)


def _loose_folder(folder: Path, label: str) -> Submission:
    student = folder.parent.name if _is_nbgrader_assignment(folder) else folder.name
    submission = Submission(label, student, folder, {".": folder}, is_folder=True)
    try:
        inner = None if (folder / "__main__.py").exists() else _classes.class_within(folder)
    except OSError as error:
        return _failed(folder, label, error)
    if inner is None:
        return submission
    path = os.path.normpath(os.path.join(label, inner.relative_to(folder)))
    return replace(submission, problem=_looks_like_a_class(path, folder))


def _looks_like_a_class(label: str, root: Path) -> str:
    advice = f'Run: game-of-life check "{label}"'
    if not Path(os.path.abspath(label)).is_relative_to(root):  # Then it came out of a zip.
        advice = "Unpack the zip that it is in, and run game-of-life check on it alone."
    return f"{label} looks like several students' work, not one's. {advice}"


def _failed(path: Path, label: str, error: OSError | UnusableError) -> Submission:
    if files.is_disk_full(error):
        raise error
    problem = str(error)
    if isinstance(error, OSError) and error.errno:
        problem = f"{label}: {os.strerror(error.errno).lower()}"  # Alike on all systems.
    return Submission(label, path.stem, path.parent, problem=problem)
