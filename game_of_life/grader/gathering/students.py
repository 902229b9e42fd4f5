"""Turn a teacher's paths into one Submission for each student.

Each file, folder or zip in a class's folder is one student, whatever its name. Nobody may be lost.
So each file ends in a student's work or in the list below the table, and `Gatherer._account_for`
checks this after the students have been found.
"""

import errno
import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from game_of_life.grader.gathering import _copying, _downloads, files
from game_of_life.grader.gathering._downloads import NAMED_LAYOUTS, Student
from game_of_life.grader.gathering._loose import LooseFiles
from game_of_life.grader.gathering._zips import unpack_class
from game_of_life.grader.gathering.files import UnusableError, is_zip
from game_of_life.grader.gathering.source import imports_in, package_of

LAYOUTS: Final = _downloads.LAYOUTS
_CANVAS_ZIP: Final = r"submissions( ?\(\d+\))?\.zip"  # A browser numbers a second download.


@dataclass(frozen=True)
class Submission:
    label: str  # The path to show to the teacher.
    student: str  # The name from the download, or else the name of the file or folder.
    root: Path  # The folder that the work is in.
    paths: dict[Path, str] = field(default_factory=dict)  # What to copy, and its name in the copy.
    entry: str = ""  # If the student is one file, this is its name in the copy.
    id: str = ""  # The course system's identifier for the student.
    is_folder: bool = False  # If True, its row can name a file inside it.
    is_from_download: bool = False  # If True, a course system named the student.
    problem: UnusableError | None = None  # What `copy_work` will raise, if we know already.


@dataclass
class Overview:
    """What the teacher is told below the table."""

    layouts: dict[str, str] = field(default_factory=dict)  # The layout of each class folder.
    left_out: list[str] = field(default_factory=list)  # Each path that gets no row, and why.

    def lines(self) -> list[str]:
        lines = [f"Layout of {label}: {layout}" for label, layout in self.layouts.items()]
        return lines + [f"No row: {line}" for line in self.left_out]


class Gatherer:
    """Finds the students in one target after another.

    Zips are unpacked under `scratch`. `teachers_own` has the adapter and the folder for reports,
    which are not students. `layout` is one of LAYOUTS, or "" to let the names decide.
    """

    def __init__(self, scratch: Path, teachers_own: Collection[str] = (), layout: str = "") -> None:
        self.overview = Overview()
        self._scratch = scratch
        self._teachers_own = set(map(os.path.realpath, teachers_own))
        self._layout = layout
        self._target = ""
        self._explained: set[Path] = set()  # The paths that are not in any Submission, on purpose.
        self._neighbours: dict[Path, LooseFiles] = {}
        # What could not be unpacked from a zip, and each folder that it is in.
        self._unpacking_errors: dict[Path, UnusableError] = {}

    def gather(self, target: str) -> list[Submission]:
        """Return at least one Submission, and add to the overview.

        Raise ValueError if we need the teacher to state the layout.
        """
        self._target = target
        path = Path(os.path.abspath(target))
        try:
            path.stat()
            if not path.is_dir() and not is_zip(path):
                return [self._one_file(path, target)]
            if self._layout == "single" or _is_nbgrader_assignment(path):
                return [self._one_student(path, target)]
            if is_zip(path):
                return self._class_in_zip(path, target)
            return self._account_for(path, target, self._class_in(path, target))
        except UnusableError as error:
            return [_unusable(path, target, str(error))]
        except OSError as error:
            if files.is_disk_full(error):
                raise
            # Python's own words for an error differ on Windows, but these do not.
            reason = os.strerror(error.errno or errno.EIO).lower()
            return [_unusable(path, target, f"{target}: {reason}")]

    def _account_for(self, top: Path, label: str, found: list[Submission]) -> list[Submission]:
        """Return `found`, and a row for each path that is neither there nor in the overview."""
        placed = self._explained.union(*(submission.paths for submission in found))
        rows = list(found)
        for path in _paths_outside(placed, top):
            name = os.path.join(label, path.relative_to(top))
            rows.append(_unusable(path, name, "We could not tell whose it is. Check it alone."))
        return rows or [_unusable(top, label, f"{label} holds no student's work.")]

    def _leave_out(self, path: Path, folder_label: str, reason: str) -> None:
        self._explained.add(path)
        self.overview.left_out.append(f"{os.path.join(folder_label, path.name)} ({reason})")

    def _is_teachers_own(self, path: Path) -> bool:
        return os.path.realpath(path) in self._teachers_own or files.holds_reports(path)

    def _one_student(self, path: Path, label: str) -> Submission:
        submission = _plain_work(path, label, LooseFiles([]))
        if is_zip(path):
            return submission
        own = filterfalse(self._is_teachers_own, files.contents(path))
        return replace(submission, paths={each: each.name for each in own})

    def _one_file(self, path: Path, label: str) -> Submission:
        if path.parent not in self._neighbours:
            self._neighbours[path.parent] = LooseFiles(files.contents(path.parent))
        loose = self._neighbours[path.parent]
        submission = _plain_work(path, label, loose)

        package = path.parent
        while (package.parent / "__init__.py").exists():
            package = package.parent
        imported = set(map(package_of, imports_in(files.text_of(path))))
        is_relative = "" in imported  # As in `from . import rules`.
        if (package / "__init__.py").exists() and (is_relative or package.name in imported):
            # A module of a package needs the whole package.
            entry = str(path.relative_to(package))
            return replace(submission, root=package, paths={package: "."}, entry=entry)
        named = _downloads.students_in([path], self._layout or _downloads.layout_of([path]))
        if named:
            return self._from_download(named[0], os.path.dirname(label), loose)
        return submission

    def _class_in_zip(self, archive: Path, label: str) -> list[Submission]:
        top = Path(mkdtemp(dir=self._scratch), archive.stem.strip(". "))
        top.mkdir(exist_ok=True)
        for path, error in unpack_class(archive, top).items():
            for part in (path, *path.parents):
                self._unpacking_errors[part] = error
        found = self._account_for(top, label, self._class_in(top, label))
        found = list(map(self._with_unpacking_error, found))
        if len(found) > 1 or found[0].is_from_download:
            return found
        # The zip holds one program, so its own name is the student's.
        return [replace(found[0], label=label, student=archive.stem, is_folder=False)]

    def _with_unpacking_error(self, submission: Submission) -> Submission:
        if failed := submission.paths.keys() & self._unpacking_errors.keys():
            return replace(submission, problem=self._unpacking_errors[min(failed)])
        return submission

    def _class_in(self, folder: Path, label: str) -> list[Submission]:
        """Find the students in a folder. `label` is the teacher's path to that folder."""
        paths = []
        for path in sorted(folder.iterdir()):
            if files.is_made_by_a_tool(path):
                self._leave_out(path, label, "made by a tool")
            elif self._is_teachers_own(path):
                self._leave_out(path, label, "your adapter or your reports")
            else:
                paths.append(path)

        layout = self._layout or _downloads.layout_of(paths)
        named = _downloads.students_in(paths, layout)
        if layout == "canvas":
            self._check_that_it_is_canvas(named)
        unnamed = sorted(set(paths).difference(*(student.paths for student in named)))
        loose = LooseFiles(unnamed)
        entries = []
        for path in unnamed:
            if reason := _why_no_student(path, layout, loose):
                self._leave_out(path, label, reason)
            else:
                entries.append(path)

        if not named and len(entries) == 1 and self._can_go_into(entries[0]):
            return self._class_in(entries[0], os.path.join(label, entries[0].name))
        if not named and layout in NAMED_LAYOUTS:
            advice = "Try again without --layout."
            raise UnusableError(f"No name in {label} fits the layout {layout}. {advice}")

        self.overview.layouts[label] = layout
        found = [self._from_download(student, label, loose) for student in named]
        for path in entries:
            inner_label = os.path.join(label, path.name)
            if (layout, path.name) == ("nbgrader", "submitted"):
                found += self._class_in(path, inner_label)
            else:
                found.append(_plain_work(path, inner_label, loose))
        return found

    def _can_go_into(self, path: Path) -> bool:
        """A folder that holds nothing, or that nbgrader has named, can only be a student."""
        is_a_student = path.parent.name == "submitted" or path.is_symlink()
        return path.is_dir() and not is_a_student and bool(files.contents(path))

    def _check_that_it_is_canvas(self, students: list[Student]) -> None:
        """A teacher's own names can look like Canvas's. If we joined two, one could be lost."""
        if self._layout or re.fullmatch(_CANVAS_ZIP, os.path.basename(self._target)):
            return
        for student in students:
            if len(student.paths) > 1:
                first, second = student.paths[:2]
                raise ValueError(
                    f"we cannot tell whether {first.name} and {second.name} are from one student. "
                    "If they came from Canvas, add --layout canvas. "
                    "If each file is a different student, add --layout plain"
                )

    def _from_download(self, student: Student, label: str, loose: LooseFiles) -> Submission:
        self._explained.update(student.notes)  # They are this student's, but have no code to copy.
        for path in student.earlier:
            self._leave_out(path, label, "an earlier attempt")

        paths = dict(student.work)
        programs = files.programs_among(paths)
        for program in programs:  # The teacher may have put a header or a module beside them.
            for path in loose.needed_by(program):
                if path.name not in paths.values():
                    paths[path] = path.name
        first = (programs or student.paths)[0]
        is_one_file = len(student.work) == 1 and first.is_file() and not is_zip(first)
        is_folder = paths.get(first) == "."
        return Submission(
            label=os.path.join(label, first.name),
            student=student.name,
            id=student.id,
            root=first if is_folder else first.parent,
            paths=paths,
            entry=paths.get(first, "") if is_one_file else "",
            is_folder=is_folder,
            is_from_download=True,
            problem=student.problem,
        )


def copy_work(submission: Submission, parent: Path, commands: str = "") -> tuple[Path, str]:
    """Copy a student's files. Return the folder to run them in, and the name of their entry.

    `commands` are the teacher's --build and --run, which say what that folder must hold.
    Raise UnusableError if the work cannot be used.
    """
    if submission.problem:
        raise submission.problem
    top = parent / (submission.root.name.replace(".", "_") or "root")  # It may be a package.
    _copying.copy(submission.paths, top)
    _copying.unpack_zips(top)
    _copying.refuse_other_archives(top)
    if submission.entry:
        entry = _copying.safe_name(submission.entry)
        if not (top / entry).is_file():
            raise UnusableError("It is not a file that we can read. Ask for it again.")
        return top, entry
    return (_copying.folder_for(commands, top) if commands else top), ""


def _why_no_student(path: Path, layout: str, loose: LooseFiles) -> str:
    """Return the reason why a path gets no row, or "" if it is a student."""
    if _downloads.is_system_file(path, layout):
        return f"part of {layout}"
    if path in loose.helpers:
        return f"imported by {loose.helpers[path].name}"
    return "not a program" if files.is_data(path) else ""


def _paths_outside(placed: set[Path], top: Path) -> list[Path]:
    """List the files and folders under `top` that are not placed, and hold nothing that is."""
    partly_placed = {top}.union(*(path.parents for path in placed))
    outside, waiting = [], [top]
    for path in waiting:
        if path in placed:
            continue
        if path in partly_placed:
            waiting += sorted(path.iterdir())
        else:
            outside.append(path)
    return outside


def _is_nbgrader_assignment(folder: Path) -> bool:
    """Recognise submitted/STUDENT/ASSIGNMENT."""
    return folder.parent.parent.name == "submitted" and (folder / "timestamp.txt").exists()


def _plain_work(path: Path, label: str, loose: LooseFiles) -> Submission:
    """Make a student of a file, folder or zip that no course system has renamed."""
    if is_zip(path):
        return Submission(label, path.stem, path.parent, {path: path.name})
    if not path.is_dir():
        paths = {each: each.name for each in (path, *loose.needed_by(path))}
        return Submission(label, path.stem, path.parent, paths, path.name)

    own = path.parent if _is_nbgrader_assignment(path) else path
    nbgraders_id = own.name if own.parent.name == "submitted" else ""
    return Submission(label, own.name, path, {path: "."}, id=nbgraders_id, is_folder=True)


def _unusable(path: Path, label: str, message: str) -> Submission:
    return Submission(label, path.stem, path.parent, problem=UnusableError(message))
