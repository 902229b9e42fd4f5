"""Among files that no course system has named, tell a student's program from its helpers."""

import re
import sys
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path
from typing import Final

from game_of_life.grader.gathering.files import (
    files_in,
    is_data,
    is_python,
    is_test,
    is_zip,
    text_of,
)
from game_of_life.grader.gathering.source import names_taken_from

# If there are only a few small data files, every student gets them, in case they are needed.
_MAX_SHARED_FILES: Final = 20
_MAX_SHARED_BYTES: Final = 10**6
_LIBRARIES: Final = (*sys.stdlib_module_names, "numpy", "pygame")
_QUOTED_NAME: Final = r"""(?<=["'/\\]) [^"'/\\\n]+"""
_TOP_LEVEL_NAMES: Final = r"(?m)^(?:from .*|\w[^(=\n]*)"


class LooseFiles:
    """Knows which of the files and folders in one folder use which others."""

    def __init__(self, paths: list[Path]) -> None:
        self.paths = paths
        self._data = set(filter(is_data, paths))
        self._shared = []
        if len(self._data) <= _MAX_SHARED_FILES:
            self._shared = sorted(filter(_is_small, self._data))
        self._by_name = defaultdict(list)
        for path in paths:
            self._by_name[path.name.removesuffix(".py")].append(path)
        self._uses = cache(self._read_uses)

    def needed_by(self, file: Path) -> list[Path]:
        """List the paths that a program may need beside it."""
        return self._all_uses(file) + self._shared

    def why_no_student(self, path: Path) -> str:
        """Return the reason why a path gets no row, or "" if it is a student."""
        if path in self._users:
            return f"used by {self._users[path].name}"
        if _is_test_or_setup(path):
            return "a test or a set-up file"
        return "not a program" if path in self._data else ""

    @cached_property
    def _users(self) -> dict[Path, Path]:
        """Map each helper to a program that uses it."""
        tests = set(filter(_is_test_or_setup, self.paths))
        programs = set(filter(Path.is_file, self.paths)) - self._data - tests
        used = set[Path]().union(*map(self._uses, programs))
        users: dict[Path, Path] = {}
        # If some files only use one another, the first of them keeps its row.
        for program in sorted(programs - used) + sorted(programs & used):
            if program not in users:
                for path in self._all_uses(program):
                    # If both define a function, each is an answer, and one borrows from the other.
                    if not _functions_in(program) & _functions_in(path):
                        users.setdefault(path, program)
        return users

    def _all_uses(self, file: Path) -> list[Path]:
        """List what a file uses, what those files use, and so on."""
        found = [file]
        for path in found:
            found += sorted(self._uses(path) - set(found))
        return found[1:]

    def _read_uses(self, file: Path) -> set[Path]:
        """Return the modules that a file imports, and the data that it names."""
        code = "" if is_zip(file) else text_of(file)
        modules = {path for path in self._named(re.findall(r"\w+", code)) if _imports(code, path)}
        data = filter(_holds_data, self._named(re.findall(_QUOTED_NAME, code, re.VERBOSE)))
        return modules.union(data) - {file}

    def _named(self, names: list[str]) -> list[Path]:
        return [path for name in set(names) for path in self._by_name.get(name, ())]


def _imports(code: str, module: Path) -> bool:
    """Tell whether code imports this very module.

    A classmate's file may be called numpy.py. So the module must have a name that the code takes.
    """
    taken = names_taken_from(module.stem, code)
    if not taken:
        return False
    offered: set[str] = set()
    for source in filter(is_python, files_in(module)):
        top_level = " ".join(re.findall(_TOP_LEVEL_NAMES, text_of(source)))
        offered.update(re.findall(r"\w+", top_level), [source.stem, source.parent.name])
    if "*" in taken:
        return bool(offered) and module.stem not in _LIBRARIES
    return bool(taken & offered - {module.stem})


def _holds_data(path: Path) -> bool:
    if path.is_dir():
        return all(map(is_data, files_in(path)))
    return not is_python(path) and not is_zip(path)


def _functions_in(path: Path) -> set[str]:
    code = text_of(path) if is_python(path) else ""
    return set(re.findall(r"(?m)^def (\w+)", code)) - {"main"}


def _is_small(file: Path) -> bool:
    return file.stat().st_size < _MAX_SHARED_BYTES


def _is_test_or_setup(path: Path) -> bool:
    return is_test(path) or path.name == "__init__.py"
