"""Stage 1: turn a teacher's paths into one Submission for each student.

In a class folder, each file or folder is a student, unless it plainly serves another.
"""

import os
import re
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from game_of_life.grader.files import (
    UnusableError,
    contents,
    files_in,
    is_python,
    is_test,
    is_zip,
    text_of,
    unpack,
)

_DATA: Final = (
    r"(?i).*\.(txt|md|rst|csv|tsv|json|toml|cfg|ini|ya?ml|log|dat|in|out|xlsx?|rle|cells|lif"
    r"|png|gif|jpe?g|svg|webp|bmp|ico|wav|mp[34]|ttf|h|hpp|o|class|pyc)"
    r"|readme.*|licen[cs]e.*|makefile|thumbs\.db"
)
_MAX_SHARED: Final = 20  # So many loose data files go to everybody, in case they are needed.


@dataclass(frozen=True)
class Submission:
    label: str  # The teacher's own path to it.
    root: Path  # The folder that the code expects to be run in.
    paths: list[Path]  # The files and folders there that are this student's.
    entry: Path | None = None  # The file to check, or None for all.
    is_folder: bool = False  # If so, its row can name the very file within it.
    problem: str = ""  # Why it cannot be checked, if that is known already.


@dataclass
class Gathered:
    submissions: list[Submission] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # Each path that gets no row, and why.


class Gatherer:
    """Gathers from one target after another. Zips are unpacked under `scratch`."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._folders: dict[Path, _Folder] = {}

    def gather(self, target: str) -> Gathered:
        path = Path(os.path.abspath(target))
        try:
            path.stat()
            if path.is_dir():
                return self._class_in(path, target)
            if is_zip(path):
                return self._class_in_zip(path, target)
            return Gathered([self._one_file(path, target)])
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else str(error)  # Alike on all systems.
            problem = f"{target}: {cause.lower()}"
        except UnusableError as error:
            problem = str(error)
        return Gathered([Submission(target, path.parent, [], problem=problem)])

    def _one_file(self, path: Path, label: str) -> Submission:
        # A module of a package needs the whole package.
        package, code = path.parent, text_of(path)
        while (package.parent / "__init__.py").exists():
            package = package.parent
        if re.search(r"(?m)^\s*from\s+\.", code) or (
            (package / "__init__.py").exists() and _names_taken(code, package.name)
        ):
            return Submission(label, package, [package], path)
        if path.parent not in self._folders:
            self._folders[path.parent] = _Folder(path.parent)
        return Submission(label, path.parent, self._folders[path.parent].needs(path), path)

    def _class_in_zip(self, archive: Path, label: str) -> Gathered:
        found = self._class_in(unpack(archive, Path(mkdtemp(dir=self._scratch))), label, True)
        if len(found.submissions) == 1:
            found.submissions = [replace(found.submissions[0], label=label, is_folder=False)]
        return found

    def _class_in(self, path: Path, label: str, is_unpacked: bool = False) -> Gathered:
        if (path / "__main__.py").exists():
            return Gathered([Submission(label, path, [path], is_folder=True)])
        folder, found = _Folder(path), Gathered()
        students = [each for each in folder.paths if not folder.why_no_student(each)]
        for each in folder.paths:
            name = os.path.join(label, each.name)
            if reason := folder.why_no_student(each):
                found.left_out.append(f"{name} ({reason})")
            elif students == [each] and is_zip(each) and not is_unpacked:
                within = self.gather(name)
                found.submissions += within.submissions
                found.left_out += within.left_out
            elif each.is_dir():
                found.submissions.append(Submission(name, each, [each], is_folder=True))
            elif is_zip(each):
                found.submissions.append(Submission(name, path, [each]))
            else:
                found.submissions.append(Submission(name, path, folder.needs(each), each))
        if not found.submissions:
            problem = f"{label} holds no student's work."
            found.submissions.append(Submission(label, path, [], problem=problem))
        return found


class _Folder:
    """Knows which of the things in a folder serve which."""

    def __init__(self, path: Path) -> None:
        self.paths = contents(path)
        self._data = dict.fromkeys(each for each in self.paths if _is_data(each))
        self._used: dict[Path, list[Path]] = {}
        self._by_name: dict[str, list[Path]] = {}
        for each in self.paths:
            name = each.stem if each.suffix == ".py" else each.name
            self._by_name.setdefault(name, []).append(each)

    def needs(self, file: Path) -> list[Path]:
        """List a file, and all that it may use."""
        found = self._with_all_used(file)
        if len(self._data) <= _MAX_SHARED:
            found += [each for each in self._data if each not in found and _is_small(each)]
        return found

    def why_no_student(self, path: Path) -> str:
        if path in self._users:
            return f"it serves {self._users[path].name}"
        if _is_scaffolding(path):
            return "a test or a set-up file"
        return "not a program" if path in self._data else ""

    @cached_property
    def _users(self) -> dict[Path, Path]:
        """Map each path that is no program in its own right to one that uses it."""
        programs = [each for each in self.paths if each.is_file() and each not in self._data]
        programs = [each for each in programs if not _is_scaffolding(each)]
        used = {path for each in programs for path in self._uses(each)}
        users: dict[Path, Path] = {}
        # Of files that only use one another, the first keeps its row.
        for program in sorted(programs, key=lambda each: each in used):
            if program not in users:
                for path in self._with_all_used(program)[1:]:
                    if not _are_rivals(program, path):
                        users.setdefault(path, program)
        return users

    def _with_all_used(self, file: Path) -> list[Path]:
        found = [file]
        for each in found:
            found += [used for used in self._uses(each) if used not in found]
        return found

    def _uses(self, file: Path) -> list[Path]:
        """List what a file imports, and the data that it names."""
        if file not in self._used:
            code = text_of(file) if file.is_file() and not is_zip(file) else ""
            words = self._named(re.findall(r"\w+", code))
            quoted = self._named(re.findall(r"(?<=[\"'/\\])[^\"'/\\\n]+", code))
            used = {path for path in words if _imports(code, path)}
            used |= {path for path in quoted if _holds_data(path)}
            self._used[file] = sorted(used - {file})
        return self._used[file]

    def _named(self, names: list[str]) -> list[Path]:
        return [path for name in set(names) for path in self._by_name.get(name, ())]


def _imports(code: str, module: Path) -> bool:
    """A classmate's numpy.py is not what `import numpy` means: it lacks the names taken."""
    taken = _names_taken(code, module.stem)
    sources = list(filter(is_python, files_in(module))) if taken else []
    if "*" in taken:
        return bool(sources) and module.stem not in (*sys.stdlib_module_names, "numpy", "pygame")
    offered = {part for each in sources for part in (each.stem, each.parent.name)}
    for each in sources:
        for line in re.findall(r"(?m)^(?:from .*|\w[^(=\n]*)", text_of(each)):
            offered.update(re.findall(r"\w+", line))
    return bool(taken & offered - {module.stem})


def _holds_data(path: Path) -> bool:
    if path.is_dir():
        return all(map(_is_data, files_in(path)))
    return not is_python(path) and not is_zip(path)


def _names_taken(code: str, module: str) -> set[str]:
    """List the names that code takes from a module. It need not be valid Python."""
    module, taken = re.escape(module), set()
    for names in re.findall(rf"(?m)^\s*from\s+\.?{module}(\S*\s+import\s*(?:\([^)]*|.*))", code):
        taken.update(re.findall(r"\w+|\*", names.partition("#")[0]))
    for alias in re.findall(rf"(?m)^\s*import\s(?:.*,)?\s*{module}\b(?:\S*\s+as\s+(\w+))?", code):
        taken.update(re.findall(rf"\b(?:{module}|{alias or module})\.(\w+)", code))
    return taken - {"import", "as"}


def _are_rivals(first: Path, second: Path) -> bool:
    """Recognise two answers to one assignment, though one borrows from the other."""
    if not (is_python(first) and is_python(second)):
        return False
    mine, theirs = (set(re.findall(r"(?m)^def (\w+)", text_of(each))) for each in (first, second))
    return bool(mine & theirs - {"main"})


def _is_data(path: Path) -> bool:
    if not path.is_file() or not re.fullmatch(_DATA, path.name):
        return False
    # A program that was saved as text is still somebody's work.
    is_text = path.suffix.lower() == ".txt"
    return not (is_text and (".py." in path.name or re.search(r"(?m)^def \w+\(", text_of(path))))


def _is_small(file: Path) -> bool:
    return file.stat().st_size < 10**6


def _is_scaffolding(path: Path) -> bool:
    return is_test(path) or path.name == "__init__.py"
