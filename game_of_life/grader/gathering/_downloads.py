"""Read whose work is whose from the names that a course system gives to its download."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Final

from game_of_life.grader.gathering.files import is_data, is_program, text_of

# A row is matched against "FOLDER/NAME" for each thing in a folder. Its groups are:
#   name     the student                 id       what tells two students of one name apart
#   file     their own name for a file   time     which attempt it belongs to
#   note     text, but no file           upload   Canvas's number for a file, which rises
_LAYOUTS: Final = {
    "Canvas": r"""  # raybo_LATE_102_9002_Life-1.java, foxfay_106_text.html
        .*/ (?P<name>[\w'-]+?) (_LATE)? _(?!20\d\d_\d\d?_) (?P<id>\d+)  # It is no date.
        _( (?P<upload>\d+)_(?P<file>.+) | (?P<note>text|link)\.html )""",
    "Canvas, anonymous": r"""  # anon_Xy3aB_9001_life.py
        .*/ (LATE_)? (?P<name>anon_[a-zA-Z0-9]{5})
        _( (?P<upload>\d+)_(?P<file>.+) | (?P<note>text|link)\.html )""",
    "Blackboard": r"""  # Life_alee_attempt_2026-10-01-10-00-00_life.py
        .*/ (?P<id>.+_(?P<name>.+?)) _attempt_ (?P<time>\d{4}(-\d\d){5})
        ( _(?P<file>.+) | (?P<note>\.txt) )""",
    "Moodle": r"""  # Ann Lee_11_assignsubmission_file, perhaps with _ or _life.py
        .*/ (?P<name>.+?) (_(?P<id>\d+))? _assignsubmission_
        ( file_?(?P<file>.+)?? | (?P<note>.+) )""",
    "Brightspace": r"""  # 123-456 - Ann Lee - Oct 1, 2026 1000 AM, perhaps with " - life.py"
        .*/ (?P<id>\d+)-\d+ \ -\  (?P<name>.+?) \ -\  (?P<time>[^-]*\b20\d\d\b[^-]*)
        (\ -\ (?P<file>.+))?""",
    "Gradescope": r".*/ (?P<name>submission_\d+)",
    "GitHub Classroom": r"(?P<assignment>.+)-submissions/ (?P=assignment)-(?P<name>.+)",
}
# What a system puts beside a student's work, or beside nbgrader's folder of it.
_EXTRAS: Final = {
    "Brightspace": r"index\.html",
    "nbgrader": r"source|release|autograded|feedback|solution|gradebook\.db|nbgrader_config\.py",
}
# Canvas adds -1 to -7 to a name that it has had before, and after that a random code.
_SENT_AGAIN: Final = r"-(\d\d?|[0-9a-f]{8}-[-0-9a-f]{27})(?=(\.\w+)*$)"
NO_FILE: Final = "The last attempt has no file, only text or a link."


@dataclass
class Student:
    name: str
    work: dict[str, Path] = field(default_factory=dict)  # By its own name, or "." for a folder.
    notes: list[Path] = field(default_factory=list)
    earlier: list[Path] = field(default_factory=list)
    problem: str = ""

    @property
    def paths(self) -> list[Path]:
        return [*self.work.values(), *self.notes, *self.earlier]


def students_in(paths: list[Path]) -> list[Student]:
    """List the students whom a system has named among the things in one folder."""
    found: dict[tuple[str, str, str], dict[Path, dict[str, str]]] = {}
    for path in paths:
        system, groups = _read_name(path)
        if system:
            found.setdefault((system, groups["name"], groups.get("id", "")), {})[path] = groups
    if all(is_data(path) for things in found.values() for path in things):
        return []  # glider_10_10_start.txt is nobody.
    real_names = _gradescope_names(paths[0].parent / "submission_metadata.yml")
    title = _shared_title([student_id for system, _, student_id in found if system == "Blackboard"])
    students = []
    for (system, name, student_id), things in found.items():
        if system == "Blackboard" and title:
            name = student_id.removeprefix(f"{title}_")
        students.append(_last_attempt(real_names.get(name, name), things))
    return students


def extras_in(paths: list[Path]) -> dict[Path, str]:
    """Map what is a system's own, and no student's, to the name of that system."""
    systems = {_read_name(path)[0] for path in paths}
    if any(path.name == "submitted" for path in paths):
        systems.add("nbgrader")
    extras: dict[Path, str] = {}
    for system in systems & _EXTRAS.keys():
        extras |= {path: system for path in paths if re.fullmatch(_EXTRAS[system], path.name)}
    return extras


def _read_name(path: Path) -> tuple[str, dict[str, str]]:
    for system, pattern in _LAYOUTS.items():
        if match := re.fullmatch(pattern, f"{path.parent.name}/{path.name}", re.VERBOSE):
            groups = {group: text for group, text in match.groupdict().items() if text}
            if "file" in groups or "note" in groups or path.is_dir() or path.suffix == ".zip":
                return system, groups
    return "", {}


def _shared_title(names: list[str]) -> str:
    """Find the Life of Life_ann_lee and Life_bo. A title and a user's name may both hold a _."""
    title = names[0] if names else ""
    while title and not all(name.startswith(f"{title}_") for name in names):
        title = title.rpartition("_")[0]
    return title


def _last_attempt(name: str, things: dict[Path, dict[str, str]]) -> Student:
    student = Student(name)
    stamps = {groups.get("time", "") for groups in things.values()}
    times = {stamp: _read_time(stamp) for stamp in stamps}
    last = max(stamps, key=lambda stamp: (times[stamp] or datetime.min, stamp))
    if len(stamps) > 1 and None in times.values():
        student.problem = "We cannot read the dates of its attempts. Remove all but the last."

    for path in sorted(things, key=lambda path: int(things[path].get("upload", 0))):
        groups = things[path]
        own_name = groups.get("file", "." if path.is_dir() else path.name)
        if "upload" in groups:
            own_name = _name_before_canvas(own_name, list(things))
        if "note" in groups:
            student.notes.append(path)
        elif groups.get("time", "") != last:
            student.earlier.append(path)
        else:
            if own_name in student.work:
                student.earlier.append(student.work[own_name])
            student.work[own_name] = path
    if not student.work:
        student.problem = NO_FILE
    return student


def _read_time(stamp: str) -> datetime | None:
    stamp = re.sub(r" (\d\d?)[:_]?(\d\d)( [AP]M)?$", r" \1:\2\3", stamp.replace(",", ""))
    for form in ("%Y-%m-%d-%H-%M-%S", "%b %d %Y %I:%M %p", "%d %B %Y %I:%M %p", "%d %B %Y %H:%M"):
        with suppress(ValueError):
            return datetime.strptime(stamp, form)
    return None


def _name_before_canvas(name: str, own_files: list[Path]) -> str:
    """Take the -1 off Life-1.java, but not off a board-1.txt that the student's code opens."""
    restored = re.sub(_SENT_AGAIN, "", name)
    if restored != name and not is_program(name):
        for file in own_files:
            if is_program(file.name) and name in text_of(file):
                return name
    return restored


def _gradescope_names(metadata: Path) -> dict[str, str]:
    """Read who handed in each submission. A group's names are joined by "and"."""
    names: dict[str, list[str]] = {}
    if metadata.is_file():
        with metadata.open(encoding="utf-8-sig", errors="replace") as lines:
            submission = section = ""
            for line in lines:
                if match := re.match(r"(submission_\d+):", line):
                    submission = match[1]
                elif match := re.match(r"  :(\w+):", line):
                    section = match[1]
                elif section == "submitters" and (match := re.match(r"[ -]+:name: (.+)", line)):
                    names.setdefault(submission, []).append(_unquoted(match[1].strip()))
    return {submission: " and ".join(each) for submission, each in names.items()}


def _unquoted(text: str) -> str:
    if text.startswith("'"):
        return text[1:-1].replace("''", "'")
    return text[1:-1].replace('\\"', '"') if text.startswith('"') else text
