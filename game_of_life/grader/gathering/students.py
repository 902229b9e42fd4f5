"""Turn a teacher's paths into one Submission for each student.

Nobody may be lost. So each file ends in a student's work or in the list below the table, and
`Gatherer._account_for` checks this after the students have been found.
"""

import errno
import os
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from game_of_life.grader.gathering import _classes, _copying, _downloads, files
from game_of_life.grader.gathering._downloads import NAMED_LAYOUTS
from game_of_life.grader.gathering._layouts import choose_layout
from game_of_life.grader.gathering._loose import LooseFiles
from game_of_life.grader.gathering._zips import unpack_class
from game_of_life.grader.gathering.files import MAX_ZIPS_WITHIN, UnusableError, contents, is_zip
from game_of_life.grader.gathering.source import names_taken_from

LAYOUTS: Final = _downloads.LAYOUTS


@dataclass(frozen=True)
class Submission:
    label: str  # The path to show to the teacher.
    student: str  # The name from the download, or else the name of the file or folder.
    root: Path  # The folder that the work is in.
    paths: dict[Path, str] = field(default_factory=dict)  # What to copy, and its name in the copy.
    entry: str = ""  # The file to check, or "" for all of them.
    is_folder: bool = False  # If True, its row can name a file inside it.
    is_from_download: bool = False  # If True, a course system named the student.
    may_be_a_class: bool = True  # If True, `copy_work` looks for several people's work in it.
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
        self._explained: set[Path] = set()  # The paths that are not in any Submission, on purpose.
        self._neighbours: dict[Path, LooseFiles] = {}
        # What could not be unpacked from a zip, and each folder that it is in.
        self._unpacking_errors: dict[Path, UnusableError] = {}

    def gather(self, target: str) -> list[Submission]:
        """Return at least one Submission, and add to the overview."""
        path = Path(os.path.abspath(target))
        try:
            path.stat()
            if path.is_dir():
                return self._account_for(path, target, self._class_in(path, target))
            if is_zip(path):
                return self._class_in_zip(path, target)
            return [self._one_file(path, target)]
        except UnusableError as error:
            return [_unusable(path, target, str(error))]
        except OSError as error:
            if files.is_disk_full(error):
                raise
            # Python's own words for an error differ on Windows, but these do not.
            reason = os.strerror(error.errno or errno.EIO).lower()
            return [_unusable(path, target, f"{target}: {reason}")]

    def _account_for(self, top: Path, label: str, found: list[Submission]) -> list[Submission]:
        """Return `found`, and a row for each program that is neither there nor in the overview."""
        placed = self._explained.union(*(submission.paths for submission in found))
        rows = list(found)
        for path in _paths_outside(placed, top):
            name = os.path.join(label, path.relative_to(top))
            if files.is_made_by_a_tool(path):
                self._leave_out(path, name, "made by a tool")
            elif files.has_code_inside(path):
                problem = "It was skipped, perhaps because its name starts with a dot."
                rows.append(_unusable(path, name, f"{problem} Rename it, or check it alone."))
            else:
                self._leave_out(path, name, "not a program")
        return rows or [_unusable(top, label, f"{label} holds no student's work.")]

    def _leave_out(self, path: Path, label: str, reason: str) -> None:
        self._explained.add(path)
        self.overview.left_out.append(f"{label} ({reason})")

    def _one_file(self, path: Path, label: str) -> Submission:
        # A module of a package needs the whole package.
        package, code = path.parent, files.text_of(path)
        while (package.parent / "__init__.py").exists():
            package = package.parent
        imports_its_package = names_taken_from(package.name, code)
        if re.search(r"(?m)^\s*from\s+\.", code) or (
            imports_its_package and (package / "__init__.py").exists()
        ):
            entry = str(path.relative_to(package))
            return Submission(label, path.stem, package, {package: "."}, entry)
        if path.parent not in self._neighbours:
            self._neighbours[path.parent] = LooseFiles(contents(path.parent))
        submission = _loose_work(path, label, self._neighbours[path.parent])
        _, named = choose_layout([path], self._layout)
        return replace(submission, student=named[0].name) if named else submission

    def _class_in_zip(self, archive: Path, label: str) -> list[Submission]:
        top = folder = Path(mkdtemp(dir=self._scratch), archive.stem.strip(". "))
        top.mkdir(exist_ok=True)
        for path, error in unpack_class(archive, top).items():
            for part in (path, *path.parents):
                self._unpacking_errors[part] = error
        # People often zip a folder, not the files in it.
        within = contents(top)
        is_wrapped = len(within) == 1 and within[0].is_dir() and contents(within[0])
        if is_wrapped and not choose_layout(within, self._layout)[1]:
            folder = within[0]
        found = self._account_for(top, label, self._class_in(folder, label))
        found = list(map(self._with_unpacking_error, found))
        if len(found) > 1:
            return found
        # The zip is one student's work.
        student = found[0].student if found[0].is_from_download else archive.stem
        return [replace(found[0], label=label, student=student, is_folder=False)]

    def _with_unpacking_error(self, submission: Submission) -> Submission:
        if failed := submission.paths.keys() & self._unpacking_errors.keys():
            return replace(submission, problem=self._unpacking_errors[min(failed)])
        return submission

    def _class_in(self, folder: Path, label: str) -> list[Submission]:
        """Find the students in a folder. `label` is the teacher's path to that folder."""
        paths = contents(folder)
        own = set(filter(self._is_teachers_own, paths))
        layout, named = choose_layout(sorted(set(paths) - own), self._layout)
        claimed = own.union(*(student.paths for student in named))
        loose = LooseFiles(sorted(set(paths) - claimed))
        if not named and self._layout != "plain" and _is_one_project(folder, loose):
            return [_whole_folder(folder, label)]

        found = [self._from_download(student, label, loose) for student in named]
        others = []
        for path in sorted(own) + loose.paths:
            if reason := self._why_no_student(path, layout, loose):
                self._leave_out(path, os.path.join(label, path.name), reason)
            else:
                others.append(path)
        if not named and len(others) == 1 and self._is_wrapper(others[0]):
            return self._class_in_wrapper(others[0], label)
        if not named and layout in NAMED_LAYOUTS:
            advice = "Try again without --layout."
            raise UnusableError(f"No name in {label} fits the layout {layout}. {advice}")

        self.overview.layouts[label] = layout
        for path in others:
            if (layout, path.name) == ("nbgrader", "submitted"):
                found += self._class_in_wrapper(path, label)
            else:
                found.append(_loose_work(path, os.path.join(label, path.name), loose))
        return found

    def _is_teachers_own(self, path: Path) -> bool:
        return os.path.realpath(path) in self._teachers_own or files.holds_only_reports(path)

    def _why_no_student(self, path: Path, layout: str, loose: LooseFiles) -> str:
        if self._is_teachers_own(path):
            return "your adapter or your reports"
        if _downloads.is_system_file(path, layout):
            return f"part of {layout}"
        return loose.why_no_student(path)

    def _is_wrapper(self, path: Path) -> bool:
        """Tell whether the only work in a folder is really the whole class."""
        if not path.is_dir():  # A zip inside a zip is left to `copy_work`, which has a limit.
            return is_zip(path) and not path.is_relative_to(self._scratch)
        # We need not guess if the teacher named a system, and cannot if some files are missing.
        if self._layout in NAMED_LAYOUTS or path in self._unpacking_errors:
            return bool(contents(path))
        return _classes.wraps_a_class(path)

    def _class_in_wrapper(self, path: Path, outer_label: str) -> list[Submission]:
        label = os.path.join(outer_label, path.name)
        if path.is_dir():
            return self._class_in(path, label)
        self._explained.add(path)  # `gather` accounts for the files inside the zip.
        return self.gather(label)

    def _from_download(
        self, student: _downloads.Student, label: str, loose: LooseFiles
    ) -> Submission:
        self._explained.update(student.notes)  # They are this student's, but have no code to copy.
        for path in student.earlier:
            self._leave_out(path, os.path.join(label, path.name), "an earlier attempt")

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
            root=first if is_folder else first.parent,
            paths=paths,
            entry=paths[first] if is_one_file else "",
            is_folder=is_folder,
            is_from_download=True,
            may_be_a_class=student.may_be_a_class,
            problem=student.problem,
        )


def copy_work(submission: Submission, parent: Path, commands: str = "") -> tuple[Path, str]:
    """Copy a student's files. Return the folder to run them in, and the file to check, or "".

    `commands` are the teacher's --build and --run, which say what that folder must hold.
    Raise UnusableError if the work cannot be used.
    """
    if submission.problem:
        raise submission.problem
    top = parent / (submission.root.name.replace(".", "_") or "root")  # It may be a package.
    _copying.copy(submission.paths, top)
    _copying.refuse_other_archives(top)
    if submission.entry:
        return top, _copying.safe_name(submission.entry)

    if submission.may_be_a_class:
        _refuse_a_class(submission, top)
    zips = 0
    while zips < MAX_ZIPS_WITHIN and _copying.unpack_next_zip(top):
        zips += 1
    if commands:
        return _copying.folder_for(commands, top), ""
    # Python finds modules in any folder, but a program opens its data in the current one.
    inner = _copying.without_wrappers(top)
    has_data = any(map(files.is_data, _copying.without_documents(inner)))
    return (inner if zips or has_data else top), ""


def _refuse_a_class(submission: Submission, copy: Path) -> None:
    """One right program must not earn a pass for a whole teaching group."""
    inner = _classes.class_within(copy) or _classes.zipped_class_within(copy)
    if not inner:
        return
    path = Path(submission.label)
    if submission.is_folder:
        path /= inner.relative_to(copy)
    advice = f'Run: game-of-life check "{path}"'
    if not Path(os.path.abspath(path)).is_relative_to(submission.root):  # It came out of a zip.
        advice = "Unpack the zip that it is in, and run game-of-life check on it alone."
    raise UnusableError(f"{path} looks like several students' work, not one's. {advice}")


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


def _is_one_project(folder: Path, loose: LooseFiles) -> bool:
    """Tell whether a folder that we expected to be a class is one student's work."""
    if _is_nbgrader_assignment(folder):
        return True
    if (folder / "__main__.py").exists():
        return not _classes.class_within(folder)
    work = [path.name for path in loose.paths if not loose.why_no_student(path)]
    return "src" in work and not any(map(_classes.owner_of, work))


def _is_nbgrader_assignment(folder: Path) -> bool:
    """Recognise submitted/STUDENT/ASSIGNMENT."""
    return folder.parent.parent.name == "submitted" and (folder / "timestamp.txt").exists()


def _loose_work(path: Path, label: str, loose: LooseFiles) -> Submission:
    """Make a student of a file, folder or zip that no course system has named."""
    if path.is_dir():
        return _whole_folder(path, label)
    if is_zip(path):
        return Submission(label, path.stem, path.parent, {path: path.name})
    paths = {each: each.name for each in (path, *loose.needed_by(path))}
    return Submission(label, path.stem, path.parent, paths, path.name)


def _whole_folder(folder: Path, label: str) -> Submission:
    student = folder.parent.name if _is_nbgrader_assignment(folder) else folder.name
    return Submission(label, student, folder, {folder: "."}, is_folder=True)


def _unusable(path: Path, label: str, message: str) -> Submission:
    return Submission(label, path.stem, path.parent, problem=UnusableError(message))
