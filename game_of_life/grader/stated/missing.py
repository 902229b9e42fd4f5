"""Tell a student what we looked for and did not find, and what their work has instead."""

from pathlib import Path
from typing import Final

from game_of_life.grader.gathering.files import files_in, is_program

_MAX_NAMES: Final = 8


def list_files(folder: Path) -> str:
    """Name the files in a student's work. The programs come first."""
    files = sorted(files_in(folder), key=lambda file: not is_program(file.name))
    return _listed([str(file.relative_to(folder)) for file in files]) or "no files"


def _listed(names: list[str]) -> str:
    if len(names) > _MAX_NAMES:
        return f"{', '.join(names[:_MAX_NAMES])} and {len(names) - _MAX_NAMES} more"
    return ", ".join(names)
