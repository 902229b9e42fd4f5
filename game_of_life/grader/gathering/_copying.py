"""Make the scratch copy of one student's work, and choose the folder to run it in."""

import re
import shutil
from glob import glob
from pathlib import Path
from tempfile import mkdtemp

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering._zips import unpack
from game_of_life.grader.gathering.files import UnusableError, contents, files_in, folders_in


def safe_name(name: str) -> str:
    """A wildcard in the teacher's command must not turn a name into an option."""
    return str(Path(*[re.sub("^[-@]", "_", part) for part in Path(name).parts]))


def copy(paths: dict[str, Path], folder: Path) -> None:
    """Copy files and folders into a folder under the given names, replacing nothing."""
    count = size = 0
    folder.mkdir(parents=True, exist_ok=True)
    for name, path in paths.items():
        for file in files_in(path):
            count, size = count + 1, size + file.stat().st_size
            if count > files.MAX_FILES or size > files.MAX_BYTES:
                raise UnusableError(f"{path.name} {files.TOO_LARGE}.")
            target = folder / safe_name(str(name / file.relative_to(path)))
            if not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, target)
                target.chmod(file.stat().st_mode | 0o600)


def refuse_other_archives(folder: Path) -> None:
    """Work that we cannot unpack is not missing, so it must get no mark."""
    found = list(files_in(folder))
    if not any(files.is_program(file.name) or files.is_zip(file) for file in found):
        for file in found:
            if file.suffix.lower() in (".rar", ".7z", ".tar", ".gz", ".tgz", ".bz2", ".xz"):
                raise UnusableError(f"We can unpack only zips. Unpack {file.name} by hand.")


def unpack_next_zip(folder: Path) -> bool:
    """Unpack a student's own zip where it lies, unless there is Python already. Tell if we did."""
    found = list(files_in(folder))
    zips = list(filter(files.is_zip, found))
    if not zips or any(files.is_python(file) and not files.is_test(file) for file in found):
        return False
    unpacked = Path(mkdtemp(dir=folder.parent))
    unpack(zips[0], unpacked)
    zips[0].unlink()
    copy({".": unpacked}, zips[0].parent)
    shutil.rmtree(unpacked)
    return True


def without_wrappers(folder: Path, commands: str = "") -> Path:
    """Step through folders that hold only one other, unless a command names that one."""
    named = commands.split() + re.findall(r"([\w-]+)[/\\]", commands)
    while True:
        paths = [path for path in contents(folder) if not files.is_document(path.name)]
        if len(paths) != 1 or paths != folders_in(folder) or paths[0].name in named:
            return folder
        folder = paths[0]


def folder_for(commands: str, top: Path) -> Path:
    """Return the highest folder that has a program which the commands name, such as *.java."""
    words = re.split(r"""[\s;&|<>()"']+""", commands.replace("\\", "/"))
    patterns = [word for word in words if files.is_program(word) and not Path(word).anchor]
    is_finding_its_own_way = "cd" in words or "find" in words
    level = [] if is_finding_its_own_way else [top]
    while level:
        found = [each for each in level if any(glob(word, root_dir=each) for word in patterns)]
        if len(found) > 1:
            first, second = (folder.relative_to(top) for folder in found[:2])
            raise UnusableError(f"It has programs in both {first} and {second}. Keep only one.")
        if found:
            return found[0]
        level = [each for folder in level for each in folders_in(folder) if not files.is_test(each)]
    return without_wrappers(top, commands)
