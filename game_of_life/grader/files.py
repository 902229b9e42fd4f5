"""Read, copy and unpack what students hand in."""

import ast
import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Final

_MAX_BYTES: Final = 200 * 10**6  # Of one zip unpacked, or of one student's files.
_MAX_FILES: Final = 10_000
_MAX_SOURCE_BYTES: Final = 20 * 10**6
_TESTS: Final = r"(?i)(tests?|test_.*|.*_tests?|conftest|setup)(\.py)?"


class UnusableError(Exception):
    """What was handed in cannot be opened. Its text says why."""


def is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw", ".ipynb") and not path.is_dir()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_test(path: Path) -> bool:
    return bool(re.fullmatch(_TESTS, path.name))


def contents(folder: Path) -> list[Path]:
    """List a folder, without what tools leave there."""
    found = []
    for path in sorted(folder.iterdir()):
        is_litter = path.name.startswith(".") or path.name in ("__pycache__", "__MACOSX")
        if not is_litter and not os.path.exists(path / "pyvenv.cfg"):
            found.append(path)
    return found


def files_in(path: Path) -> Iterator[Path]:
    """Yield a file itself, or the files in a folder at any depth."""
    if path.is_file():
        yield path
    elif path.is_dir():
        for each in contents(path):
            if not (each.is_symlink() and each.is_dir()):  # It could lead in a circle.
                yield from files_in(each)


def text_of(path: Path) -> str:
    """Read a file well enough to see what it mentions."""
    try:
        if path.suffix.lower() == ".ipynb":
            return notebook_code(path)
        with path.open("rb") as file:
            return file.read(_MAX_SOURCE_BYTES).decode("utf-8-sig", "replace")
    except (OSError, UnusableError):
        return ""


def notebook_code(path: Path) -> str:
    """Return a notebook's code cells as one program, without magics."""
    try:
        cells = json.loads(path.read_bytes())["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise UnusableError(f"{path.name} is not a notebook that we can read.") from None
    program = []
    for source in sources:
        if not _parses(source):
            source = re.sub(r"(?m)^([ \t]*)(%+[a-zA-Z]|![^=]).*", r"\1pass", source)
        # A notebook goes on after a cell that is not Python. A broken function is a real fault.
        if _parses(source) or re.search(r"(?m)^\s*def ", source):
            program.append(source)
    return "\n".join(program)


def _parses(source: str) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True


def copy(paths: list[Path], root: Path, folder: Path) -> None:
    """Copy files and folders that lie in `root` to the same places in another folder."""
    count = size = 0
    folder.mkdir(parents=True)
    for path in paths:
        for file in files_in(path):
            count, size = count + 1, size + file.stat().st_size
            _check_limits(path.name, count, size)
            # A wildcard in the teacher's command must not turn a name into an option.
            parts = [re.sub("^[-@]", "_", part) for part in file.relative_to(root).parts]
            target = folder.joinpath(*parts)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)
            target.chmod(file.stat().st_mode | 0o600)


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack a zip. Return the folder, or the one within it that holds everything."""
    try:
        with zipfile.ZipFile(archive) as opened:
            members = opened.infolist()
            # zipfile gives no more than the sizes stated here, and keeps every name in the folder.
            _check_limits(archive.name, len(members), sum(each.file_size for each in members))
            folder.mkdir(parents=True, exist_ok=True)
            opened.extractall(folder)
    except (zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError) as error:
        reason = "it needs a password" if "password" in str(error) else error
        raise UnusableError(f"{archive.name} cannot be unpacked: {reason}.") from None
    within = contents(folder)
    return within[0] if len(within) == 1 and within[0].is_dir() else folder


def _check_limits(name: str, count: int, size: int) -> None:
    if count > _MAX_FILES or size > _MAX_BYTES:
        limit = f"{_MAX_FILES:,} files and {_MAX_BYTES // 10**6} MB"
        raise UnusableError(f"{name} is past the limit of {limit}. Check just the code in it.")
