"""Write each student's report to a text file of their own, ready to send."""

import os
import re
import shlex
import unicodedata
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Final

from game_of_life.display.terminal import printable
from game_of_life.formats.saving import write_atomically
from game_of_life.grader.gathering.files import REPORT_HEADING
from game_of_life.grader.report import as_report
from game_of_life.grader.results import Result

_MAX_NAME_LENGTH: Final = 60  # Even at four bytes a letter, that fits every file system.
_DEVICES: Final = r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?"  # Windows keeps these names.


def write_feedback(results: list[Result], folder: str, commands: str) -> None:
    """`commands` are the teacher's --build and --run, whose paths a compiler may repeat."""
    private_folders = _folders_in(commands) | {os.getcwd(), os.path.expanduser("~")}
    taken: set[str] = set()
    for result in results:
        path = _free_path(Path(folder), _as_file_name(result.student), taken)
        write_atomically(str(path), _text_for(result, private_folders).encode("utf-8", "replace"))


def _text_for(result: Result, private_folders: set[str]) -> str:
    def without_paths(text: str) -> str:
        # The longest go first, since one folder may lie within another.
        for folder in sorted(private_folders | _folders_above(result.file), key=len, reverse=True):
            if folder.strip("./\\"):
                text = re.sub(rf"(?<![\w./\\]){re.escape(folder)}[/\\]", "", text)
        return text

    result = replace(
        result,
        summary=without_paths(result.summary),
        details=list(map(without_paths, result.details)),
        warnings=list(map(without_paths, result.warnings)),
    )
    lines = [REPORT_HEADING + printable(result.student), ""]
    if result.verdict == "unchecked":
        lines.append("This could not be checked automatically. That is not a mark.")
    else:
        lines.append(f"Result: {result.verdict}. Score: {result.score:.0%}.")
    return "\n".join([*lines, "", as_report(result, is_for_a_file=True), ""])


def _folders_in(commands: str) -> set[str]:
    folders = set()
    with suppress(ValueError):  # A quote is left open.
        for word in shlex.split(commands, posix=False):
            path = re.sub(r"^-\w", "", word).strip("'\"")  # As in -I/some/folder.
            if os.path.isabs(path):
                folders |= _folders_above(path)
    return folders


def _folders_above(path: str) -> set[str]:
    return {str(folder) for folder in Path(path).parents} | {os.path.dirname(path)}


def _as_file_name(student: str) -> str:
    name = re.sub(r'[<>:"/\\|?*]', "_", student)
    name = "".join(letter if letter.isprintable() else "_" for letter in name)
    name = unicodedata.normalize("NFC", name)[:_MAX_NAME_LENGTH].strip(". ") or "student"
    return f"_{name}" if re.fullmatch(_DEVICES, name) or name.startswith("-") else name


def _free_path(folder: Path, name: str, taken: set[str]) -> Path:
    """Number a name until it is nobody else's. Some systems ignore letter case."""
    path, number = folder / f"{name}.txt", 1
    while path.name.casefold() in taken or not _may_be_replaced(path):
        number += 1
        path = folder / f"{name} ({number}).txt"
    taken.add(path.name.casefold())
    return path


def _may_be_replaced(path: Path) -> bool:
    """Say whether there is nothing here, or only a report from an earlier check."""
    if path.is_symlink() or not path.is_file():
        return not os.path.lexists(path)
    with path.open("rb") as file:
        return file.read(len(REPORT_HEADING)) == REPORT_HEADING.encode()
