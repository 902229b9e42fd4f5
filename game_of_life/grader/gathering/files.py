"""Tell the kinds of file apart, list them without the clutter, and read them."""

import errno
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path, PurePath
from typing import Final

from game_of_life.grader.gathering.notebooks import NotebookError, is_notebook, notebook_code

MAX_BYTES: Final = 200 * 10**6  # Of one student's work.
MAX_FILES: Final = 10_000
TOO_LARGE: Final = "is past the limit of 10,000 files and 200 MB. Check just the code in it"
_MAX_SOURCE_BYTES: Final = 20 * 10**6
REPORT_HEADING: Final = "Game of Life: report for "  # Each report from --feedback starts with this.

_CLUTTER: Final = r"""(?ix)
      __pycache__ | __MACOSX | node_modules | site-packages | venv | thumbs\.db | \._.*
    | \. (?!.*_assignsubmission_) .*  # Hidden, unless Moodle has a dot for somebody's first name.
"""
_TESTS: Final = r"(?i)(tests?|test_.*|.*_tests?|conftest|setup)(\.py)?"
_PROGRAMS: Final = r"(?i).*\.(pyw?|ipynb|java|c|cc|cpp|cs|go|hs|js|kt|m|php|r|rb|rs|swift|ts)"
_DOCUMENTS: Final = r"(?i).*\.(pdf|docx?|odt|rtf|html|md)|readme(\.txt)?"
_DATA: Final = re.compile(
    r"""
      .*\.(txt|md|rst|csv|tsv|json|toml|cfg|ini|ya?ml|log|dat|in|out|xlsx?|rle|cells|lif)
    | .*\.(png|gif|jpe?g|svg|webp|bmp|ico|wav|mp[34]|ttf)
    | .*\.(h|hpp|o|class|pyc)
    | (readme|licen[cs]e)([-_. ].*)? | makefile
    """,
    re.VERBOSE | re.IGNORECASE,
)


class UnusableError(Exception):
    """What was handed in cannot be used. The message says why."""


class NoFileError(UnusableError):
    """The student handed in only text or a link."""


def is_disk_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


def is_python(path: Path) -> bool:
    return path.suffix.lower() in (".py", ".pyw", ".ipynb") and not path.is_dir()


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def is_test(path: PurePath) -> bool:
    return bool(re.fullmatch(_TESTS, path.name))


def is_program(name: str) -> bool:
    return bool(re.fullmatch(_PROGRAMS, name))


def is_document(name: str) -> bool:
    return bool(re.fullmatch(_DOCUMENTS, name))


def is_data_name(name: str) -> bool:
    return bool(_DATA.fullmatch(name)) and not is_program(name)


def is_data(path: Path) -> bool:
    if not path.is_file() or not is_data_name(path.name):
        return False
    # A program that was saved as text is still somebody's work.
    is_text = path.suffix.lower() == ".txt"
    return not (is_text and (".py." in path.name or re.search(r"(?m)^def \w+\(", text_of(path))))


def is_clutter(name: str) -> bool:
    return bool(re.fullmatch(_CLUTTER, name))


def is_environment(names: Collection[str]) -> bool:
    """Recognise a virtual environment by the names in it, unless somebody works in it too."""
    has_work = "src" in names or any(map(is_program, names))
    return "conda-meta" in names or ("pyvenv.cfg" in names and not has_work)


def contents(folder: Path) -> list[Path]:
    """List a folder, without what tools leave there."""
    found = []
    for path in sorted(folder.iterdir()):
        has_marker = os.path.exists(path / "pyvenv.cfg") or os.path.exists(path / "conda-meta")
        if not is_clutter(path.name) and not (has_marker and is_environment(os.listdir(path))):
            found.append(path)
    return found


def folders_in(folder: Path) -> list[Path]:
    """List the folders in a folder, but no link to one, which could lead in a circle."""
    return [path for path in contents(folder) if path.is_dir() and not path.is_symlink()]


def files_in(path: Path) -> Iterator[Path]:
    """Yield a file itself, or the files in a folder at any depth."""
    if path.is_file():
        yield path
    elif path.is_dir():
        for each in contents(path):
            if not (each.is_symlink() and each.is_dir()):
                yield from files_in(each)


def text_of(path: Path) -> str:
    """Read a file well enough to see what it mentions."""
    try:
        if is_notebook(path):
            return notebook_code(path)
        with path.open("rb") as file:
            size = min(path.stat().st_size, _MAX_SOURCE_BYTES)
            return file.read(size).decode("utf-8-sig", "replace")
    except (OSError, NotebookError):
        return ""
