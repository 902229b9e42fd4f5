"""Make the scratch copy of one student's work, and choose the folder to run it in."""

import re
import shutil
from glob import glob
from itertools import filterfalse
from pathlib import Path
from tempfile import mkdtemp

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering._zips import unpack
from game_of_life.grader.gathering.files import UnusableError, contents, files_in, folders_in


def safe_name(name: str) -> str:
    """Replace a leading - or @, or else `g++ *.cpp` would take the name for an option."""
    return str(Path(re.sub("(^|/)[-@]", r"\1_", Path(name).as_posix())))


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


def unpack_next_zip(folder: Path) -> bool:
    """Unpack one of a student's zips, unless there is Python already. Return True if we did."""
    found = list(files_in(folder))
    zips = list(filter(files.is_zip, found))
    if not zips or any(files.is_python(file) and not files.is_test(file) for file in found):
        return False
    unpacked = Path(mkdtemp(dir=folder.parent))
    unpack(zips[0], unpacked)
    zips[0].unlink()
    copy({unpacked: "."}, zips[0].parent)
    shutil.rmtree(unpacked)
    return True


def without_documents(folder: Path) -> list[Path]:
    return [path for path in contents(folder) if not files.is_document(path.name)]


def without_wrappers(folder: Path, commands: str = "") -> Path:
    """While a folder holds only one other folder, go into that one, unless a command names it."""
    named = commands.split() + re.findall(r"([\w-]+)[/\\]", commands)
    while True:
        paths = without_documents(folder)
        if len(paths) != 1 or paths != folders_in(folder) or paths[0].name in named:
            return folder
        folder = paths[0]


def folder_for(commands: str, top: Path) -> Path:
    """Return the highest folder that has a program which the commands name, such as *.java."""
    words = re.split(r"""[\s;&|<>()"']+""", commands.replace("\\", "/"))
    if {"cd", "find"} & set(words):  # Such commands find the right folder themselves.
        return without_wrappers(top, commands)
    patterns = [word for word in words if files.is_program(word) and not Path(word).anchor]
    level = [top]
    while level:
        found, next_level = [], list[Path]()
        for folder in level:
            if any(glob(pattern, root_dir=folder) for pattern in patterns):
                found.append(folder.relative_to(top))
            next_level += filterfalse(files.is_test, folders_in(folder))
        if len(found) > 1:
            raise UnusableError(
                f"It has programs in both {found[0]} and {found[1]}. Keep only one."
            )
        if found:
            return top / found[0]
        level = next_level
    return without_wrappers(top, commands)
