"""Unpack a zip within the limits. No file in it replaces another."""

import os
import posixpath
import re
import shutil
from collections import Counter, defaultdict
from pathlib import Path
from typing import Final
from zipfile import ZipFile, ZipInfo

from game_of_life.grader.gathering import files
from game_of_life.grader.gathering.files import MAX_BYTES, MAX_FILES, UnusableError

_MAX_DEPTH: Final = 50
_MAX_NAME_BYTES: Final = 245  # A name may have 255 bytes, and we may have to add a number.
_MAX_FILES_IN_CLASS: Final = 100_000
_MAX_GROWTH: Final = 20  # Code unpacks to about 5 times its size, and a zip bomb to 1,000 times.
_ENCRYPTED: Final = 1  # A bit of ZipInfo.flag_bits.

Parts = tuple[str, ...]  # A path in a zip, such as ("ann", "life.py").
Members = dict[Parts, ZipInfo | None]  # None stands for a folder.


def unpack(archive: Path, folder: Path) -> None:
    """Unpack one student's zip, or raise UnusableError."""
    with _open(archive) as opened:
        members: Members = {}
        for share in _shares(opened).values():
            members |= share
        files.check_size(archive.name, len(members), _size(members))
        _Unpacker(opened, folder).extract(archive.name, members)


def unpack_class(archive: Path, folder: Path) -> dict[Path, UnusableError]:
    """Unpack a class's zip, one student's share at a time. Return each path that failed, and why.

    A share that fails becomes an empty folder, so that its student gets a row.
    """
    problems = {}
    room = MAX_BYTES + _MAX_GROWTH * archive.stat().st_size
    with _open(archive) as opened:
        shares = _shares(opened)
        count = sum(len(members) for members in shares.values() if len(members) <= MAX_FILES)
        if len(shares) > MAX_FILES or count > _MAX_FILES_IN_CLASS:
            limit = f"{MAX_FILES:,} files or folders at its top, and {_MAX_FILES_IN_CLASS:,} in all"
            raise UnusableError(f"{archive.name} is past the limit of {limit}.")

        unpacker = _Unpacker(opened, folder)
        # The smallest go first, so that only the largest can be left without room.
        for top, members in sorted(shares.items(), key=lambda share: _size(share[1])):
            name, size = _safe_name(top[-1]), _size(members)
            try:
                files.check_size(name, len(members), size)
                if size > room:
                    limit = "what one zip may unpack to"
                    raise UnusableError(f"{name} is past the limit of {limit}. Check it alone.")
                room -= size
                unpacker.extract(name, members)
            except UnusableError as error:
                problems[unpacker.make_empty_folder(top)] = error
    return problems


class _Unpacker:
    """Gives each path in a zip a path of its own on the disk."""

    def __init__(self, opened: ZipFile, folder: Path) -> None:
        self._opened = opened
        self._paths: dict[Parts, Path] = {(): folder}
        self._clashes = Counter[Path]()

    def extract(self, name: str, members: Members) -> None:
        """`name` is what an error message calls these members."""
        if any(info.flag_bits & _ENCRYPTED for info in filter(None, members.values())):
            raise UnusableError(f"{name} cannot be unpacked: it needs a password.")
        try:
            for parts, info in members.items():
                if info is None:
                    self._path_for(parts).mkdir(exist_ok=True)
                else:
                    with self._opened.open(info) as source, self._path_for(parts).open("xb") as new:
                        shutil.copyfileobj(source, new)
        except Exception as error:  # Each kind of compression has its own exceptions.
            raise _cannot_unpack(name, error) from None

    def make_empty_folder(self, parts: Parts) -> Path:
        """Throw away what was unpacked there, so that half of a share cannot pass for all of it."""
        path = self._path_for(parts)
        shutil.rmtree(path, ignore_errors=True)
        path.unlink(missing_ok=True)
        path.mkdir()
        return path

    def _path_for(self, parts: Parts) -> Path:
        if parts not in self._paths:
            parent = self._path_for(parts[:-1])
            parent.mkdir(exist_ok=True)
            path = wanted = parent / _safe_name(parts[-1])
            # We ask the disk, because only it knows whether Bob and bob are the same name.
            while os.path.lexists(path):
                self._clashes[wanted] += 1
                path = files.numbered(wanted, self._clashes[wanted] + 1)
            self._paths[parts] = path
        return self._paths[parts]


def _open(archive: Path) -> ZipFile:
    try:
        return ZipFile(archive)
    except Exception as error:
        raise _cannot_unpack(archive.name, error) from None


def _shares(opened: ZipFile) -> dict[Parts, Members]:
    """Divide a zip into shares. A share is one file or folder in the class's folder."""
    entries = _entries(opened)
    folders = ["/".join(parts[:-1]) for parts, info in entries if info and _may_be_work(parts[-1])]
    class_depth = len(_split(posixpath.commonpath(folders or [""])))

    shares: dict[Parts, Members] = defaultdict(dict)
    repeats = Counter[Parts]()
    for parts, info in entries:
        is_nbgrader = "submitted" in parts[class_depth : class_depth + 1]
        depth = class_depth + (2 if is_nbgrader else 1)
        top = parts[:depth]
        if info:
            # A zip may hold the same path twice. The second file then starts another share.
            # No real name has a slash, so adding slashes makes a name that is not in use.
            top = (*top[:-1], top[-1] + "/" * repeats[parts])
            repeats[parts] += 1
        shares[top][top + parts[depth:]] = info
    return shares


def _entries(opened: ZipFile) -> list[tuple[Parts, ZipInfo | None]]:
    """List the files and folders to unpack. What a tool made is replaced by an empty folder."""
    paths = {info: _split(info.filename) for info in opened.infolist()}
    names_in = defaultdict(set)
    for parts in paths.values():
        for depth, name in enumerate(parts):
            names_in[parts[:depth]].add(name)

    entries: list[tuple[Parts, ZipInfo | None]] = []
    for info, parts in paths.items():
        # Some programs leave out the slash after a folder's name.
        is_folder = info.filename.endswith(("/", "\\")) or (
            parts in names_in and not info.file_size
        )
        for depth, name in enumerate(parts, 1):
            if files.is_tools_name(name):
                parts, is_folder = parts[:depth], True
                break
            if files.is_environment(names_in.get(parts[:depth], ())):
                # Keep one name in it, so that it still looks like an environment.
                parts, is_folder = (*parts[:depth], "pyvenv.cfg"), True
                break
        if parts:
            entries.append((parts, None if is_folder else info))
    return entries


def _may_be_work(name: str) -> bool:
    return not files.is_data_name(name) and not files.is_hidden(name)


def _split(path: str) -> Parts:
    """Split a path, and drop each `..`, so that it cannot lead out of our folder."""
    names = re.split(r"[/\\]", path)  # PowerShell 5 writes backslashes.
    parts = tuple(name for name in names if name.strip(". "))
    return parts[:-1][:_MAX_DEPTH] + parts[-1:]


def _safe_name(name: str) -> str:
    """Return a name that every system allows. Windows allows the fewest."""
    name = re.sub(r'[:<>|"?*\x00-\x1f]', "_", name).rstrip("/. ")
    if len(os.fsencode(name)) > _MAX_NAME_BYTES:
        return f"{name[:40]}~{name[-20:]}"
    return name


def _size(members: Members) -> int:
    # zipfile never gives more bytes than the size that the zip states.
    return sum(info.file_size for info in filter(None, members.values()))


def _cannot_unpack(name: str, error: Exception) -> Exception:
    """Return the exception to raise. A full disk is not the fault of the zip."""
    if files.is_disk_full(error):
        return error
    return UnusableError(f"{name} cannot be unpacked: {getattr(error, 'strerror', None) or error}.")
