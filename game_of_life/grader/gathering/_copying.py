"""Make the scratch copy of one student's work, and choose the folder to run it in."""

import os
import re
import shutil
from glob import glob
from pathlib import Path
from tempfile import mkdtemp
from typing import Final

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering._zips import unpack
from game_of_life.grader.gathering.files import UnusableError, contents, files_in, folders_in

_LONG_AGO: Final = 10**9  # This time is in the year 2001.


def safe_name(name: str) -> str:
    """Replace a leading - or @, or else `g++ *.cpp` would take the name for an option.

    A leading dot would hide the file, so we replace that too.
    """
    return str(Path(re.sub("(^|/)[-@.]", r"\1_", Path(name).as_posix())))


def copy(paths: dict[Path, str], folder: Path) -> None:
    """Copy files and folders into a folder, each under the name that is given for it."""
    count = size = 0
    folder.mkdir(parents=True, exist_ok=True)
    for path, name in paths.items():
        for file in files_in(path):
            count, size = count + 1, size + file.stat().st_size
            files.check_size(path.name, count, size)
            target = _free_path(folder, safe_name(str(name / file.relative_to(path))))
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
            target.chmod(file.stat().st_mode | 0o600)
            if not files.is_program(target.name):
                # Otherwise `make` might use an old build, and not compile the student's code.
                os.utime(target, (_LONG_AGO, _LONG_AGO))


def _free_path(folder: Path, name: str) -> Path:
    """If the name is in use, choose a subfolder. A new name would break a Java class."""
    path, number = folder / name, 1
    while path.exists():
        number += 1
        path = folder / f"copy {number}" / name
    return path


def refuse_other_archives(folder: Path) -> None:
    """Raise UnusableError if the only work is in archives that we cannot unpack."""
    work = list(filter(files.is_program_or_archive, files_in(folder)))
    if work and all(file.suffix.lower() in files.OTHER_ARCHIVES for file in work):
        raise UnusableError(f"We can unpack only zips. Unpack {work[0].name} by hand.")


def unpack_zips(folder: Path) -> None:
    """Replace the student's own zips with their contents, up to a limit."""
    for _ in range(files.MAX_ZIPS_WITHIN):
        archive = next(filter(files.is_zip, files_in(folder)), None)
        if not archive:
            return
        unpacked = Path(mkdtemp(dir=folder.parent))
        unpack(archive, unpacked)
        archive.unlink()
        copy({unpacked: "."}, archive.parent)
        shutil.rmtree(unpacked)


def _without_wrappers(folder: Path, commands: str) -> Path:
    """While a folder holds only one other folder, go into that one, unless a command names it."""
    named = commands.split() + re.findall(r"([\w-]+)[/\\]", commands)
    while True:
        paths = [path for path in contents(folder) if not files.is_document(path.name)]
        if len(paths) != 1 or paths != folders_in(folder) or paths[0].name in named:
            return folder
        folder = paths[0]


def folder_for(commands: str, top: Path) -> Path:
    """Return the highest folder that has a program which the commands name, such as *.java."""
    words = re.split(r"""[\s;&|<>()"']+""", commands.replace("\\", "/"))
    if {"cd", "find"} & set(words):  # Such commands find the right folder themselves.
        return _without_wrappers(top, commands)
    patterns = [word for word in words if files.is_program(word) and not Path(word).anchor]

    def has_a_program(folder: Path) -> bool:
        return any(glob(pattern, root_dir=folder) for pattern in patterns)

    found = []
    for folder in files.highest_folders(top, has_a_program):
        inner = folder.relative_to(top)
        # Java's tools keep a project's tests in such a folder, and `*.java` fits them too.
        if not {"test", "tests"} & set(inner.parts):
            found.append(inner)
    if len(found) > 1:
        raise UnusableError(
            f"It has programs in both {found[0]} and {found[1]}. If this is one student, keep "
            "only one of them. If it is a group of students, check it as a class."
        )
    return top / found[0] if found else _without_wrappers(top, commands)
