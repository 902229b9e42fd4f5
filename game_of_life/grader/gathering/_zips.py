"""Unpack a zip within the limits, and without its clutter."""

import os
import re
from collections import defaultdict
from pathlib import Path
from typing import Final
from zipfile import ZipFile, ZipInfo

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering.files import MAX_BYTES, MAX_FILES, TOO_LARGE, UnusableError

_MAX_DEPTH: Final = 50
_MAX_NAME_BYTES: Final = 255
_MAX_FILES_IN_CLASS: Final = 100_000
_MAX_GROWTH: Final = 20  # Code unpacks to about 5 times its size, and a zip bomb to 1,000 times.


def unpack(archive: Path, folder: Path) -> None:
    """Unpack one student's zip, or raise UnusableError."""
    with _open(archive) as opened:
        if problem := _extract(opened, _members(opened), folder):
            raise UnusableError(f"{archive.name} {problem}.")


def unpack_class(archive: Path, folder: Path) -> dict[Path, str]:
    """Unpack a class's zip, one student's share at a time. Return each path that failed, and why.

    An empty folder stands in for what failed, so that its student still gets a row.
    """
    problems: dict[Path, str] = {}
    room = MAX_BYTES + _MAX_GROWTH * archive.stat().st_size
    with _open(archive) as opened:
        shares = _shares(_members(opened))
        allowed = [members for members in shares.values() if len(members) <= MAX_FILES]
        if len(shares) > MAX_FILES or sum(map(len, allowed)) > _MAX_FILES_IN_CLASS:
            limit = f"{MAX_FILES:,} files or folders at its top, and {_MAX_FILES_IN_CLASS:,} in all"
            raise UnusableError(f"{archive.name} is past the limit of {limit}.")
        # The smallest go first, so that only the largest can find no room.
        for name in sorted(shares, key=lambda name: _size(shares[name])):
            size = _size(shares[name])
            if room < size <= MAX_BYTES:
                problem = "is past the limit of what one zip may unpack to. Check it alone"
            else:
                problem = _extract(opened, shares[name], folder)
                if problem != TOO_LARGE:
                    room -= size
            if problem:
                problems[_stand_in(folder / name)] = f"{Path(name).name} {problem}."
    return problems


def _stand_in(path: Path) -> Path:
    if len(os.fsencode(path.name)) > _MAX_NAME_BYTES:
        path = path.with_name(path.name[: _MAX_NAME_BYTES // 4])
    if path.is_file():
        path.unlink()
    path.mkdir(parents=True, exist_ok=True)
    return path


def _open(archive: Path) -> ZipFile:
    try:
        return ZipFile(archive)
    except Exception as error:
        raise UnusableError(f"{archive.name} {_cannot_unpack(error)}.") from None


def _members(opened: ZipFile) -> list[ZipInfo]:
    """List what is worth unpacking, under names that are safe on every system."""
    paths = {member: _safe_parts(member.filename) for member in opened.infolist()}
    names_in = defaultdict(set)
    for parts in paths.values():
        for depth, name in enumerate(parts):
            names_in[parts[:depth]].add(name)
    environments = {parts for parts, names in names_in.items() if files.is_environment(names)}

    members = {}
    for member, parts in paths.items():
        is_folder = member.filename.endswith(("/", "\\")) or parts in names_in
        for depth, name in enumerate(parts):
            if files.is_clutter(name) or parts[: depth + 1] in environments:
                parts, is_folder = parts[:depth], True  # Its folder may be all that a student has.
                break
        if parts:
            member.filename = "/".join(parts) + ("/" if is_folder else "")
            members[member.filename] = member
    return list(members.values())


def _safe_parts(name: str) -> tuple[str, ...]:
    name = re.sub(r'[:<>|"?*\x00-\x1f]', "_", name)
    parts = re.split(r"[/\\]", name)  # PowerShell 5 writes backslashes.
    parts = [part.rstrip(". ") for part in parts]  # Windows does so too. Nothing is left of "..".
    return tuple(filter(None, parts))[:_MAX_DEPTH]


def _shares(members: list[ZipInfo]) -> dict[str, list[ZipInfo]]:
    """Group the members by the file or folder that they have in the class's folder."""
    folders = []
    for member in members:
        if not member.is_dir() and not files.is_data_name(Path(member.filename).name):
            folders.append(os.path.dirname(member.filename))
    wrappers = len(Path(os.path.commonpath(folders or [""])).parts)
    shares = defaultdict(list)
    for member in members:
        parts = member.filename.rstrip("/").split("/")
        is_nbgrader = "submitted" in parts[wrappers : wrappers + 1]
        depth = wrappers + (2 if is_nbgrader else 1)
        shares["/".join(parts[:depth])].append(member)
    return shares


def _size(members: list[ZipInfo]) -> int:
    # zipfile never gives more than the size that is stated here.
    return sum(member.file_size for member in members if not member.is_dir())


def _extract(opened: ZipFile, members: list[ZipInfo], folder: Path) -> str:
    """Unpack some members. If that fails, return the end of a sentence that says why."""
    if len(members) > MAX_FILES or _size(members) > MAX_BYTES:
        return TOO_LARGE
    try:
        opened.extractall(folder, members)
    except Exception as error:
        return _cannot_unpack(error)
    return ""


def _cannot_unpack(error: Exception) -> str:
    """Word the error of a broken zip. Each kind of compression has errors of its own."""
    if files.is_disk_full(error):
        raise error
    if "password" in str(error):
        return "cannot be unpacked: it needs a password"
    return f"cannot be unpacked: {getattr(error, 'strerror', None) or error}"
