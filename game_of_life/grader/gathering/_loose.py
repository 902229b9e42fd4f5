"""Among files that no system has named, tell a student's program from what only serves one."""

import re
import sys
from functools import cached_property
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

_MAX_SHARED: Final = 20  # So many loose data files go to everybody, in case they are needed.


class LooseFiles:
    """Knows which of the things in a folder serve which."""

    def __init__(self, paths: list[Path]) -> None:
        self.paths = paths
        self._data = dict.fromkeys(each for each in self.paths if is_data(each))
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
    taken = names_taken(code, module.stem)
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
        return all(map(is_data, files_in(path)))
    return not is_python(path) and not is_zip(path)


def names_taken(code: str, module: str) -> set[str]:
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


def _is_small(file: Path) -> bool:
    return file.stat().st_size < 10**6


def _is_scaffolding(path: Path) -> bool:
    return is_test(path) or path.name == "__init__.py"
