"""Tell a student what we looked for and did not find, and what their work has instead."""

from pathlib import Path
from typing import Final

from game_of_life.grader.gathering.files import files_in, is_program
from game_of_life.grader.running.loading import Loader

_MAX_NAMES: Final = 8


def describe_missing_module(name: str, folder: Path) -> str:
    file = name.replace(".", "/") + ".py"
    return f"we looked for the file {file}, but it is not there. The work has {list_files(folder)}"


def describe_missing_name(name: str, holder: object, loader: Loader) -> str:
    """`holder` is the module, class or object that lacks the name.

    Return "" if the student did not write it.
    """
    for file, module in loader.modules.items():
        if module is holder:
            own = [key for key, value in vars(module).items() if loader.is_own(value)]
            return _describe(name, file, own)
    if not loader.is_own(holder):
        return ""
    kind = holder if isinstance(holder, type) else type(holder)
    members = [member for member in dir(holder) if not member.startswith("__")]
    return _describe(name, f"the class {kind.__name__}", members)


def _describe(name: str, place: str, names: list[str]) -> str:
    return (
        f"we looked for the name {name} in {place}, but it is not there. "
        f"The names that we found are: {_listed(names) or 'none'}"
    )


def list_files(folder: Path) -> str:
    """Name the files in a student's work. The programs come first."""
    files = sorted(files_in(folder), key=lambda file: not is_program(file.name))
    return _listed([str(file.relative_to(folder)) for file in files]) or "no files"


def _listed(names: list[str]) -> str:
    if len(names) > _MAX_NAMES:
        return f"{', '.join(names[:_MAX_NAMES])} and {len(names) - _MAX_NAMES} more"
    return ", ".join(names)
